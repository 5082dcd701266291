import { Text, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { StatementEntry } from '#shared/schemas/money/landfill-statements.ts';
import type { DecisionKind, Settlement } from '#shared/values/landfill-kinds.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { figuresText } from '../parts/words.ts';
import { outcomeOf } from './outcome.ts';

export type Deciding = { entry: StatementEntry; kind: DecisionKind };

type DecisionDialogProps = { statementId: number; entry: StatementEntry; kind: Settlement; onClose: () => void };

export function DecisionDialog({ statementId, entry: { ticket, loads }, kind, onClose }: DecisionDialogProps) {
  const { t } = useTranslation();
  const seenJobIds = loads.map(({ jobId }) => jobId);
  const needsNote = kind === 'disputed';
  const form = useApiForm({
    initialValues: { note: '' },
    validate: ({ note }) => ({ note: needsNote && !note.trim() && t('validation.required') }),
    send: ({ note }, request) =>
      ticket && kind !== 'excused'
        ? api.post('/api/landfill-tickets/:id/decisions', {
            params: { id: ticket.id },
            body: { kind, note, seenJobIds },
            ...request,
          })
        : api.post('/api/landfill-statements/:id/excuses', {
            params: { id: statementId },
            body: { jobId: seenJobIds[0] ?? 0, note },
            ...request,
          }),
    ...outcomeOf(t, kind),
    onSuccess: onClose,
  });
  const label = t(`landfillStatements.actions.${kind}`);

  return (
    <FormDialog form={form} size="md" title={label} submitLabel={label} onClose={onClose}>
      <div>
        {ticket && <Text fw={600}>{figuresText(t, ticket)}</Text>}
        {loads.map((load) => (
          <Text key={load.jobId}>{t('landfillStatements.ours', { value: figuresText(t, load) })}</Text>
        ))}
      </div>
      {kind !== 'approved' && <Text c="dimmed">{t(`landfillStatements.explain.${kind}`)}</Text>}
      <Textarea
        label={t('landfillStatements.note')}
        required={needsNote}
        autosize
        minRows={2}
        data-autofocus
        {...form.getInputProps('note')}
      />
    </FormDialog>
  );
}
