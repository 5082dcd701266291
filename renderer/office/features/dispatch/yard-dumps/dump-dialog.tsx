import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { dumpInput, type YardDump } from '#shared/schemas/dispatch/yard-dumps.ts';
import { wallTimeAt } from '#shared/values/dates.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useSession } from '#office/lib/session.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';

/** For a dump that a driver phoned in, or whose ticket is on the desk. */
export function DumpDialog({ dump, onClose }: { dump: YardDump; onClose: () => void }) {
  const { t } = useTranslation();
  const { timeZone } = useSession().company;
  const sites = useQuery({ queryKey: ['locations', 'all'], queryFn: () => api.get('/api/dump-sites') }).data ?? [];
  const isWaiting = dump.status === 'waiting';
  const now = () => wallTimeAt(new Date(), timeZone);
  const form = useApiForm({
    schema: dumpInput,
    initialValues: {
      occurredAt: isWaiting ? now() : '',
      dumpSiteId: String(dump.dumpSiteId ?? ''),
      weight: '',
      scaleTicketNumber: '',
    },
    validate: ({ occurredAt, weight }) => ({
      occurredAt:
        occurredAt &&
        (occurredAt < wallTimeAt(dump.loadedAt, timeZone) || occurredAt > now()) &&
        t('yardDumps.record.timeOutside'),
      weight: !isWaiting && !weight.trim() && t('validation.weightRequired'),
    }),
    send: (body, request) => api.post('/api/yard-dumps/:id/dump', { params: { id: dump.id }, body, ...request }),
    refresh: ['jobs', 'conflicts'],
    success: (reply) => ({
      title: t('yardDumps.record.done'),
      message: 'conflictId' in reply ? t('yardDumps.record.billedAlready') : undefined,
    }),
    failure: t('common.error'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      size="md"
      title={t('yardDumps.record.title', { id: dump.id })}
      submitLabel={t('common.save')}
      onClose={onClose}
    >
      <SimpleGrid cols={2} spacing="sm">
        <TextInput
          data-autofocus
          label={t('jobs.form.weight')}
          description={isWaiting && t('yardDumps.record.weightHint')}
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          inputMode="decimal"
          {...form.getInputProps('weight')}
        />
        <div>
          <TextInput label={t('jobs.fields.scaleTicketNumber')} {...form.getInputProps('scaleTicketNumber')} />
          <Slot
            name="job.scaleTicket"
            number={form.values.scaleTicketNumber}
            jobId={dump.id}
            dumpSiteId={Number(form.values.dumpSiteId) || undefined}
          />
        </div>
      </SimpleGrid>
      {sites.length > 0 && (
        <NativeSelect
          label={t('driver.weight.dumpSite')}
          data={[{ value: '', label: '—' }, ...sites.map(({ id, name }) => ({ value: String(id), label: name }))]}
          {...form.getInputProps('dumpSiteId')}
        />
      )}
      {isWaiting && (
        <TextInput
          type="datetime-local"
          label={t('yardDumps.record.time')}
          max="2099-12-31T23:59"
          {...form.getInputProps('occurredAt')}
        />
      )}
    </FormDialog>
  );
}
