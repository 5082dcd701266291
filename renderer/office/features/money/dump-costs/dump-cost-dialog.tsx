import { Autocomplete, Checkbox, Text, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { dumpCostCents } from '#shared/rules/money/dump-cost.ts';
import { dumpCostInput, type DumpRecord } from '#shared/schemas/money/dump-costs.ts';
import { fromAmount, readCents, toAmount } from '#shared/values/money.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { CostArithmetic } from './cost-arithmetic.tsx';

export function DumpCostDialog({ job, onClose }: { job: DumpRecord; onClose: () => void }) {
  const { t } = useTranslation();
  const sites = useQuery({ queryKey: ['locations', 'all'], queryFn: () => api.get('/api/dump-sites') }).data ?? [];
  const siteNamed = (name: string) => sites.find((site) => nameKey(site.name) === nameKey(name));

  const form = useApiForm({
    schema: dumpCostInput,
    ...editing(job, ({ dumpCostPerTon, dumpFacility, dumpCostNotes }) => ({
      dumpCostPerTon: dumpCostPerTon ?? '',
      dumpFacility: dumpFacility ?? '',
      notes: dumpCostNotes ?? '',
      isSiteRate: false,
    })),
    validate: ({ dumpCostPerTon }) => (dumpCostPerTon.trim() ? {} : { dumpCostPerTon: t('dumpCosts.costRequired') }),
    async send(_body, { seen }, { isSiteRate, ...cost }) {
      await api.patch('/api/jobs/:id/dump-cost', { params: { id: job.id }, body: cost, seen });
      const site = isSiteRate && siteNamed(cost.dumpFacility);
      if (site)
        await api.patch('/api/dump-sites/:id/dump-cost', {
          params: { id: site.id },
          body: { costPerTon: cost.dumpCostPerTon },
        });
    },
    refresh: ['dumps', 'locations'],
    success: { title: t('dumpCosts.costUpdated') },
    failure: t('dumpCosts.costUpdateFailed'),
    onSuccess: onClose,
  });

  function takeRateOf(name: string) {
    const rate = siteNamed(name)?.costPerTon;
    if (rate) form.setFieldValue('dumpCostPerTon', rate);
  }

  const rate = readCents(form.values.dumpCostPerTon);
  const ownSite = job.dumpNotListed ? undefined : sites.find(({ id }) => id === (job.dumpSiteId ?? job.dropOffSiteId));
  const namedSite = siteNamed(form.values.dumpFacility);
  const isNewRate = namedSite && !rate.problem && toAmount(rate.value) !== namedSite.costPerTon;
  const site = namedSite ?? ownSite;
  // A job that already has a rate keeps the minimum fee that came with it.
  const minimumFee = job.dumpCostPerTon && site === ownSite ? job.dumpMinimumFee : site?.minimumFee;

  return (
    <FormDialog form={form} size="md" title={t('dumpCosts.editCost')} submitLabel={t('common.save')} onClose={onClose}>
      <Text fw={600}>
        #{job.id} · {job.customerName}
      </Text>
      <MoneyInput label={t('dumpCosts.costPerTon')} required data-autofocus {...form.getInputProps('dumpCostPerTon')} />
      <Autocomplete
        label={t('dumpCosts.facility')}
        data={[...new Set(sites.map(({ name }) => name))]}
        onOptionSubmit={takeRateOf}
        {...form.getInputProps('dumpFacility')}
      />
      {isNewRate && (
        <Checkbox
          label={t('dumpCosts.keepRate', { name: namedSite.name })}
          {...form.getInputProps('isSiteRate', { type: 'checkbox' })}
        />
      )}
      <Textarea label={t('dumpCosts.notes')} autosize minRows={2} {...form.getInputProps('notes')} />
      {job.weightLbs === null && <Text c="orange">{t('dumpCosts.noWeightYet')}</Text>}
      {job.weightLbs !== null && !rate.problem && (
        <CostArithmetic
          weightLbs={job.weightLbs}
          centsPerTon={rate.value}
          totalCents={dumpCostCents(job.weightLbs, rate.value, minimumFee ? fromAmount(minimumFee) : null)}
        />
      )}
    </FormDialog>
  );
}
