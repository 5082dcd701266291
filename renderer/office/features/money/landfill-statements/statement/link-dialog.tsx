import { Radio, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { TicketFigures } from '#shared/schemas/money/landfill-statements.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { figuresText, joined } from '../parts/words.ts';
import { outcomeOf } from './outcome.ts';

export function LinkDialog({ ticket, onClose }: { ticket: TicketFigures & { id: number }; onClose: () => void }) {
  const { t } = useTranslation();
  const params = { id: ticket.id };
  const likely = useQuery({
    queryKey: ['accounting', 'likely-jobs', ticket.id],
    queryFn: ({ signal }) => api.get('/api/landfill-tickets/:id/likely-jobs', { params, signal }),
  });
  const form = useApiForm({
    initialValues: { jobId: '' },
    validate: ({ jobId }) => ({ jobId: !jobId.trim() && t('landfillStatements.link.choose') }),
    send: ({ jobId }, request) =>
      api.post('/api/landfill-tickets/:id/decisions', {
        params,
        body: { kind: 'linked', jobId: jobId.replace('#', '').trim() },
        ...request,
      }),
    ...outcomeOf(t, 'linked'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      title={t('landfillStatements.link.title')}
      submitLabel={t('landfillStatements.actions.linked')}
      onClose={onClose}
    >
      <Text fw={600}>{figuresText(t, ticket)}</Text>
      <Text c="dimmed">{t('landfillStatements.link.explain')}</Text>
      <QueryState query={likely} empty={<Text>{t('landfillStatements.link.noneLikely')}</Text>}>
        {(loads) => (
          <Radio.Group
            label={t('landfillStatements.link.likely')}
            value={form.values.jobId}
            onChange={(jobId) => form.setFieldValue('jobId', jobId)}
          >
            <Stack gap="xs" mt={6}>
              {loads.map((load) => (
                <Radio
                  key={load.jobId}
                  value={String(load.jobId)}
                  label={joined(`#${load.jobId}`, load.customerName)}
                  description={joined(figuresText(t, load), load.dumpName)}
                />
              ))}
            </Stack>
          </Radio.Group>
        )}
      </QueryState>
      <TextInput
        label={t('landfillStatements.link.other')}
        inputMode="numeric"
        autoComplete="off"
        maw={260}
        {...form.getInputProps('jobId')}
      />
    </FormDialog>
  );
}
