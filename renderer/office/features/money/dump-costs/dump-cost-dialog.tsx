import { Autocomplete, Checkbox, Group, NativeSelect, Text, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { isEqual } from 'es-toolkit/predicate';
import { useTranslation } from 'react-i18next';
import { loadCostCents } from '#shared/rules/money/dump-cost.ts';
import { dumpCostRemarks, type DumpRecord } from '#shared/schemas/money/dump-costs.ts';
import type { DumpSite } from '#shared/schemas/records/dump-sites.ts';
import { fromAmount, readCents, toAmount } from '#shared/values/money.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { hauledMaterial } from '#office/features/money/loads/index.ts';
import { rateOfValues, rateUnits, rateValues } from '#office/features/records/dump-sites/index.ts';
import { useMaterials } from '#office/features/records/materials/index.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { billedCostCents, rateOfRecord } from './billed-cost.ts';
import { CostArithmetic } from './cost-arithmetic.tsx';

function costValues({ dumpCostPerTon, dumpCostPerLoad, dumpFacility, dumpCostNotes }: DumpRecord) {
  const rate = rateValues({ costPerTon: dumpCostPerTon, costPerLoad: dumpCostPerLoad });
  return { ...rate, dumpFacility: dumpFacility ?? '', notes: dumpCostNotes ?? '', isSiteRate: false };
}

export function DumpCostDialog({ job, onClose }: { job: DumpRecord; onClose: () => void }) {
  const { t } = useTranslation();
  const materials = useMaterials();
  const material = materials.find(({ name }) => name === hauledMaterial(job))?.name;
  const sites = useQuery({ queryKey: ['locations', 'all'], queryFn: () => api.get('/api/dump-sites') }).data ?? [];
  const siteNamed = (name: string) => sites.find((site) => nameKey(site.name) === nameKey(name));
  const materialRateAt = (site?: DumpSite) => site?.materialRates?.find((rate) => rate.material === material);
  const rateAt = (site?: DumpSite) => rateValues(materialRateAt(site) ?? site);
  /** The material whose rate a new price replaces. Undefined for the site's usual rate, which is always per ton. */
  const ratedMaterial = (site: DumpSite, per: string) =>
    per === 'load' || materialRateAt(site) ? material : undefined;

  const form = useApiForm({
    schema: dumpCostRemarks,
    ...editing(job, costValues),
    validate({ cost, per }) {
      const { problem } = readCents(cost);
      if (!cost.trim()) return { cost: t(per === 'load' ? 'dumpCosts.loadCostRequired' : 'dumpCosts.costRequired') };
      return { cost: problem && t(problem) };
    },
    async send(_body, { seen }, { isSiteRate, cost, per, ...rest }) {
      const rate = rateOfValues({ cost, per });
      const body = { ...rest, dumpCostPerTon: rate.costPerTon, dumpCostPerLoad: rate.costPerLoad };
      await api.patch('/api/jobs/:id/dump-cost', { params: { id: job.id }, body, seen });
      const site = isSiteRate && siteNamed(rest.dumpFacility);
      if (!site) return;
      const rated = ratedMaterial(site, per);
      await api.patch('/api/dump-sites/:id/dump-cost', {
        params: { id: site.id },
        body: rated ? { materialRates: [{ material: rated, ...rate }] } : { costPerTon: rate.costPerTon },
      });
    },
    refresh: ['dumps', 'locations'],
    success: { title: t('dumpCosts.costUpdated') },
    failure: t('dumpCosts.costUpdateFailed'),
    onSuccess: onClose,
  });

  function takeRateOf(name: string) {
    const rate = rateAt(siteNamed(name));
    if (rate.cost) form.setValues(rate);
  }

  const { cost, per, dumpFacility } = form.values;
  const isPerLoad = per === 'load';
  const typed = readCents(cost);
  const cents = typed.problem ? null : typed.value;
  const ownSite = job.dumpNotListed ? undefined : sites.find(({ id }) => id === (job.dumpSiteId ?? job.dropOffSiteId));
  const namedSite = siteNamed(dumpFacility);
  const isNewRate = cents !== null && (toAmount(cents) !== rateAt(namedSite).cost || per !== rateAt(namedSite).per);
  const rated = namedSite && ratedMaterial(namedSite, per);
  const site = namedSite ?? ownSite;
  // A job that already has a rate keeps the minimum fee that came with it.
  const minimumFee = job.dumpCostPerTon && site === ownSite ? job.dumpMinimumFee : site?.minimumFee;
  const rate = {
    centsPerTon: isPerLoad ? null : cents,
    centsPerLoad: isPerLoad ? cents : null,
    minimumCents: minimumFee && !isPerLoad ? fromAmount(minimumFee) : null,
  };
  const totalCents = loadCostCents(job.weightLbs, rate);
  // Only another rate has the cost worked out again.
  const billedCents = isEqual(rate, rateOfRecord(job)) ? billedCostCents(job) : null;

  return (
    <FormDialog form={form} size="md" title={t('dumpCosts.editCost')} submitLabel={t('common.save')} onClose={onClose}>
      <Text fw={600}>{[`#${job.id}`, job.customerName, hauledMaterial(job)].filter(Boolean).join(' · ')}</Text>
      <Group gap="sm" align="flex-start" wrap="nowrap" grow>
        <MoneyInput
          label={isPerLoad ? t('dumpCosts.costPerLoad') : t('dumpCosts.costPerTon')}
          required
          data-autofocus
          {...form.getInputProps('cost')}
        />
        {(materials.length > 0 || job.dumpCostPerLoad) && (
          <NativeSelect label={t('dumpCosts.charged')} data={rateUnits(t)} {...form.getInputProps('per')} />
        )}
      </Group>
      <Autocomplete
        label={t('dumpCosts.facility')}
        data={[...new Set(sites.map(({ name }) => name))]}
        onOptionSubmit={takeRateOf}
        {...form.getInputProps('dumpFacility')}
      />
      {namedSite && isNewRate && (rated || !isPerLoad) && (
        <Checkbox
          label={t(rated ? 'dumpCosts.keepMaterialRate' : 'dumpCosts.keepRate', { name: namedSite.name, material })}
          {...form.getInputProps('isSiteRate', { type: 'checkbox' })}
        />
      )}
      <Textarea label={t('dumpCosts.notes')} autosize minRows={2} {...form.getInputProps('notes')} />
      {job.weightLbs === null && !isPerLoad && <Text c="orange">{t('dumpCosts.noWeightYet')}</Text>}
      {totalCents !== null && (
        <CostArithmetic
          weightLbs={job.weightLbs}
          centsPerTon={rate.centsPerTon}
          totalCents={totalCents}
          billedCents={billedCents}
        />
      )}
    </FormDialog>
  );
}
