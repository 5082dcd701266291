import { Button, Group, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatPounds } from '#shared/values/weight.ts';
import { ApiError } from '#common/api-error.ts';
import { api } from '#common/api.ts';
import { refreshTopics } from '#office/lib/query-client.ts';
import { toast } from '#office/lib/toast.tsx';
import type { ReconcileForm } from './use-reconcile-form.ts';

export function WeightField({ job, form }: { job: Job; form: ReconcileForm }) {
  const { t } = useTranslation();
  const saved = job.weight === null ? '' : String(job.weight);
  const typed = form.values.weight;
  // The weight that was there when the typing began.
  const [seenWeight, setSeenWeight] = useState(job.weight);
  if (typed === null && seenWeight !== job.weight) setSeenWeight(job.weight);
  const save = useMutation({
    async mutationFn(weight: string) {
      await api.put('/api/jobs/:id', { params: { id: job.id }, body: { weight }, seen: { weight: seenWeight } });
      await refreshTopics(['jobs']);
    },
    onSuccess: () => form.setValues({ weight: null }),
    onError(error) {
      if (error instanceof ApiError && error.current) setSeenWeight(job.weight);
      if (error instanceof ApiError && error.fields.weight) form.setFieldError('weight', error.fields.weight);
      else toast.failure(t('billing.ticket.weightFailed'), error);
    },
  });

  function saveOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || typed === null) return;
    event.preventDefault();
    event.stopPropagation();
    save.mutate(typed);
  }

  const details = [
    job.weightLbs !== null && t('common.pounds', { pounds: formatPounds(job.weightLbs) }),
    job.scaleTicketNumber && t('billing.ticket.number', { number: job.scaleTicketNumber }),
    job.dumpFacility,
  ];
  return (
    <TextInput
      label={t('billing.ticket.weight')}
      description={details.filter(Boolean).join(' · ')}
      inputWrapperOrder={['label', 'input', 'error', 'description']}
      inputMode="decimal"
      autoComplete="off"
      value={typed ?? saved}
      error={form.errors.weight}
      onChange={({ currentTarget: { value } }) => form.setValues({ weight: value === saved ? null : value })}
      onKeyDown={saveOnEnter}
      inputContainer={(input) => (
        <Group gap="xs" wrap="nowrap" align="flex-start" grow>
          {input}
          <Button
            variant="default"
            disabled={typed === null}
            loading={save.isPending}
            onClick={() => save.mutate(typed ?? saved)}
          >
            {t('billing.ticket.saveWeight')}
          </Button>
        </Group>
      )}
    />
  );
}
