import { Anchor, Group, Stack } from '@mantine/core';
import { IconDownload, IconFileText, IconTrash } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { BillingDocument } from '#shared/schemas/money/billing/billing.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { download } from '#office/lib/download.ts';
import { useAction } from '#office/lib/use-action.ts';

export const documentCount = (job: Job) => job.reconciliationFiles?.length ?? 0;

export function DocumentList({ job }: { job: Job }) {
  const { t } = useTranslation();
  const documents = useQuery({
    queryKey: ['billing', 'documents', job.id],
    queryFn: ({ signal }) => api.get('/api/jobs/:id/documents', { params: { id: job.id }, signal }),
  });
  const save = useAction({
    run: ({ id, fileName }: BillingDocument) =>
      download(apiUrl('/api/documents/:id', { params: { id } }), { fileName }),
    failure: t('shell.downloadFailed'),
  });
  const remove = useAction({
    run: ({ id }: BillingDocument) => api.delete('/api/documents/:id', { params: { id } }),
    refresh: ['jobs'],
    failure: t('billing.documents.removeFailed'),
  });

  async function askToRemove(document: BillingDocument) {
    const question = { title: t('billing.documents.removeTitle'), message: document.fileName };
    if (await confirm({ ...question, confirmLabel: t('common.delete'), danger: true })) remove.mutate(document);
  }

  return (
    <QueryState query={documents} empty={<EmptyState icon={IconFileText} title={t('billing.documents.none')} />}>
      {(rows) => (
        <Stack component="ul" aria-label={t('billing.documents.title')} gap={0} m={0} p={0}>
          {rows.map((document) => (
            <Group component="li" key={document.id} gap="xs" wrap="nowrap">
              <IconFileText size={16} />
              <Anchor href={document.url} target="_blank" flex={1} truncate>
                {document.fileName}
              </Anchor>
              <IconButton
                label={t('billing.documents.download', document)}
                icon={IconDownload}
                onClick={() => save.mutate(document)}
              />
              {!job.isReconciled && (
                <IconButton
                  label={t('billing.documents.remove', document)}
                  icon={IconTrash}
                  onClick={() => void askToRemove(document)}
                />
              )}
            </Group>
          ))}
        </Stack>
      )}
    </QueryState>
  );
}
