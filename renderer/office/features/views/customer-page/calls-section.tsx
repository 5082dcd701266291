import { Text } from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { CallNote } from '#shared/schemas/money/receivables.ts';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { CallDialog, CallNoteLines } from '#office/features/money/receivables/index.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { Rows, shortPages } from './rows.tsx';

export function CallsSection({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [isCalling, setIsCalling] = useState(false);
  const { id } = customer;
  const url = apiUrl('/api/customers/:id/call-notes', { params: { id } });
  const notes = usePagedList({ topic: 'books', url, ...shortPages });
  const remove = useAction({
    run: (seen: CallNote) =>
      api.delete('/api/customers/:id/call-notes/:noteId', { params: { id, noteId: seen.id }, seen }),
    refresh: ['books'],
    success: { title: t('receivables.notes.removed') },
    failure: t('receivables.notes.removeFailed'),
  });

  async function askToRemove(call: CallNote) {
    const message = t('receivables.notes.confirmRemove', { date: format.instantDay(call.createdAt) });
    if (await confirmDelete(t('receivables.notes.remove'), message)) remove.mutate(call);
  }

  const removeButton = (call: CallNote) => (
    <IconButton label={t('receivables.notes.remove')} icon={IconTrash} color="red" onClick={() => askToRemove(call)} />
  );

  return (
    <Section
      title={t('receivables.notes.title')}
      actions={<IconButton label={t('receivables.notes.add')} icon={IconPlus} onClick={() => setIsCalling(true)} />}
    >
      <QueryState query={notes} empty={<Text c="dimmed">{t('receivables.notes.empty')}</Text>}>
        {() => (
          <Rows list={notes} rowKey={(call) => call.id} aside={removeButton}>
            {(call) => <CallNoteLines call={call} />}
          </Rows>
        )}
      </QueryState>
      {isCalling && <CallDialog customer={customer} onClose={() => setIsCalling(false)} />}
    </Section>
  );
}
