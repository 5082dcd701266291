import { Flex, Textarea, TextInput, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { callNoteInput } from '#shared/schemas/money/receivables.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useToday } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { CallNoteLines } from './call-note-lines.tsx';
import { OpenEntries } from './open-entries.tsx';

const EARLIER_CALLS = 3;

type CallDialogProps = { customer: { id: number; name: string }; onClose: () => void; children?: ReactNode };

/** To keep open during the call: it also shows what was said before, and what is owed. */
export function CallDialog({ customer: { id, name }, onClose, children }: CallDialogProps) {
  const { t } = useTranslation();
  const today = useToday();
  const url = apiUrl('/api/customers/:id/call-notes', { params: { id } });
  const earlier = usePagedList({ topic: 'books', url, inUrl: false }).rows.slice(0, EARLIER_CALLS);
  const form = useApiForm({
    schema: callNoteInput,
    initialValues: { note: '', promisedDate: '' },
    send: (body, request) => api.post('/api/customers/:id/call-notes', { params: { id }, body, ...request }),
    refresh: ['books'],
    success: { title: t('receivables.notes.saved') },
    failure: t('receivables.notes.saveFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      size="xl"
      title={t('receivables.notes.addFor', { name })}
      submitLabel={t('common.save')}
      onClose={onClose}
    >
      {children}
      <Flex direction={{ base: 'column', sm: 'row' }} gap="sm">
        <Textarea
          label={t('receivables.notes.note')}
          flex={1}
          autosize
          minRows={3}
          data-autofocus
          {...form.getInputProps('note')}
        />
        <TextInput
          type="date"
          min={today}
          max="2099-12-31"
          w={{ sm: 220 }}
          label={t('receivables.notes.promisedDate')}
          description={t('receivables.notes.promiseHint')}
          {...form.getInputProps('promisedDate')}
        />
      </Flex>
      {earlier.length > 0 && <Title order={3}>{t('receivables.notes.earlier')}</Title>}
      {earlier.map((call) => (
        <CallNoteLines key={call.id} call={call} />
      ))}
      <OpenEntries customerId={id} />
    </FormDialog>
  );
}
