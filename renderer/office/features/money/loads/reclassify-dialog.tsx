import { Checkbox, NativeSelect, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { LoadRecord, TonTerms } from '#shared/schemas/money/loads.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { LoadEffects } from './load-effects.tsx';

type ReclassifyDialogProps = { job: Job; onClose: () => void };

export function ReclassifyDialog({ job, onClose }: ReclassifyDialogProps) {
  const { t } = useTranslation();
  const load = useQuery({
    queryKey: ['dumps', 'load', job.id],
    queryFn: () => api.get('/api/jobs/:id/load', { params: { id: job.id } }),
    // The form is filled once, so it must not start from an earlier reading.
    gcTime: 0,
  });
  if (load.data) return <ReclassifyForm job={job} load={load.data} onClose={onClose} />;
  return (
    load.isError && (
      <Dialog title={t('loads.title')} size="md" onClose={onClose}>
        <QueryState query={load}>{() => null}</QueryState>
      </Dialog>
    )
  );
}

function termsWords({ includedTons, perExtraTon }: TonTerms, t: TFunction) {
  if (includedTons === null || !perExtraTon) return t('loads.noExtraTons');
  return t('loads.terms', { count: includedTons, rate: formatAmount(perExtraTon) });
}

function ReclassifyForm({ job, load, onClose }: ReclassifyDialogProps & { load: LoadRecord }) {
  const { t } = useTranslation();
  const { bookedMaterial, reclassifiedAs, choices } = load;
  const form = useApiForm({
    ...editing(load, (seen) => ({ material: seen.reclassifiedAs ?? '', useItsTerms: seen.terms !== null })),
    send: (body, { seen }) => api.put('/api/jobs/:id/load', { params: { id: job.id }, body, seen }),
    refresh: ['jobs'],
    success: (saved) => ({ title: t(saved.reclassifiedAs ? 'loads.done' : 'loads.takenBack') }),
    failure: t('loads.failed'),
    onSuccess: onClose,
  });

  const termsFor = (name: string) =>
    (name === reclassifiedAs && load.terms) || choices.find((choice) => choice.material === name)?.terms;
  const choose = (name: string) =>
    form.setValues({ material: name, useItsTerms: form.values.useItsTerms && Boolean(termsFor(name)) });

  const { material, useItsTerms } = form.values;
  const terms = termsFor(material);
  const others = new Set([...choices.map((choice) => choice.material), reclassifiedAs ?? '']);
  const options = [...others].filter((name) => name && (name !== bookedMaterial || name === reclassifiedAs));
  const heading = [`#${job.id}`, job.customerName, job.weight !== null && t('loads.tons', { count: job.weight })];
  const asBooked = t('loads.asBooked', { material: bookedMaterial ?? t('loads.none') });

  return (
    <FormDialog form={form} size="md" title={t('loads.title')} submitLabel={t('common.save')} onClose={onClose}>
      <Text fw={600}>{heading.filter(Boolean).join(' · ')}</Text>
      <NativeSelect
        label={t('loads.was')}
        data={[{ value: '', label: asBooked }, ...options]}
        data-autofocus
        {...form.getInputProps('material')}
        onChange={(event) => choose(event.currentTarget.value)}
      />
      {terms && (
        <Checkbox
          label={t('loads.useItsTerms', { material })}
          description={termsWords(terms, t)}
          {...form.getInputProps('useItsTerms', { type: 'checkbox' })}
        />
      )}
      <LoadEffects jobId={job.id} choice={{ material: material || null, useItsTerms }} />
      <Text c="dimmed" size="xs">
        {t(job.dumpCostStatus === 'approved' ? 'loads.costStays' : 'loads.costFollows')}
      </Text>
    </FormDialog>
  );
}
