import { Alert, Anchor, Button, Checkbox, Stack, Table, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Fragment, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { BulkPreview } from '#shared/schemas/money/billing/bulk-approval.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useBooks } from '#office/features/money/books/index.ts';
import { useAction } from '#office/lib/use-action.ts';
import { AmountsTable } from '../amounts-table.tsx';

type BulkDialogProps = {
  /** The ticked jobs, or else the search. */
  among: { ids: string } | { search: string };
  onOpenJob: (jobId: number) => void;
  onApproved: () => void;
  onClose: () => void;
};

export function BulkDialog({ among, onOpenJob, onApproved, onClose }: BulkDialogProps) {
  const { t } = useTranslation();
  const [withoutPhotos, setWithoutPhotos] = useState(false);
  const query = { ...among, withoutPhotos };
  // Not kept live: the clerk approves what they were shown, and the server skips what has changed since.
  const preview = useQuery({
    queryKey: ['bulk-preview', query],
    queryFn: ({ signal }) => api.get('/api/reconciliation/bulk/preview', { query, signal }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  const jobs = preview.data?.jobs ?? [];
  const approve = useAction({
    run: () => api.post('/api/reconciliation/bulk/approve', { body: { jobs } }),
    refresh: ['jobs'],
    success: ({ approved, total }) => ({
      title: t('billing.together.done', { count: approved }),
      message: formatAmount(total),
    }),
    failure: t('billing.bulk.failed'),
    onSuccess: ({ skipped }) => (skipped.length > 0 ? void preview.refetch() : onApproved()),
  });
  const skipped = approve.data?.skipped.length ?? 0;

  return (
    <Dialog title={t('ids' in among ? 'billing.bulk.titleTicked' : 'billing.bulk.title')} onClose={onClose}>
      <Stack gap="sm">
        {skipped > 0 && <Alert color="yellow">{t('billing.bulk.skipped', { count: skipped })}</Alert>}
        {'search' in among && among.search && <Text c="dimmed">{t('billing.bulk.searched', among)}</Text>}
        <QueryState query={preview}>
          {(shown) => (
            <>
              <ReadyJobs preview={shown} />
              {shown.lackOnlyPhoto > 0 && (
                <Checkbox
                  label={t('billing.bulk.withoutPhotos', { count: shown.lackOnlyPhoto })}
                  checked={withoutPhotos}
                  onChange={(event) => setWithoutPhotos(event.currentTarget.checked)}
                />
              )}
              {shown.needLook > 0 && <NeedLook preview={shown} onOpenJob={onOpenJob} />}
            </>
          )}
        </QueryState>
      </Stack>
      <DialogFooter>
        <Button variant="default" onClick={onClose}>
          {t('common.cancel')}
        </Button>
        <Button
          loading={approve.isPending}
          disabled={jobs.length === 0 || preview.isFetching}
          onClick={() => approve.mutate()}
        >
          {t('billing.bulk.submit', { count: jobs.length })}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}

function ReadyJobs({ preview: { methods, total, leftOver } }: { preview: BulkPreview }) {
  const { t } = useTranslation();
  const { isEnabled } = useBooks();
  if (methods.length === 0) return <Text>{t('billing.bulk.noneReady')}</Text>;
  const rows = methods.map(({ method, jobs: count, total: amount }) => ({
    label: t('billing.bulk.ofMethod', { count, method: t(`billing.methods.${method}`) }),
    detail: t(`billing.bulk.methods.${method === 'paid' && !isEnabled ? 'collected' : method}`),
    amount,
  }));
  return (
    <>
      <AmountsTable rows={rows} total={total} />
      {leftOver > 0 && <Text c="dimmed">{t('billing.bulk.leftOver', { count: leftOver })}</Text>}
    </>
  );
}

function NeedLook({ preview, onOpenJob }: { preview: BulkPreview; onOpenJob: (jobId: number) => void }) {
  const { t } = useTranslation();
  const title = t('billing.bulk.needLook', { count: preview.needLook });
  return (
    <div>
      <Text fw={600} mt="xs" mb={4}>
        {title}
      </Text>
      <Table aria-label={title} horizontalSpacing={0} verticalSpacing={4}>
        <Table.Tbody>
          {preview.reasons.map(({ reason, jobs, jobIds }) => (
            <Table.Tr key={reason}>
              <Table.Td w="45%" pr="sm">
                {t(`billing.bulk.reasons.${reason}`)}
              </Table.Td>
              <Table.Td>
                {jobIds.map((id) => (
                  <Fragment key={id}>
                    <Anchor component="button" type="button" inherit mr={4} onClick={() => onOpenJob(id)}>
                      #{id}
                    </Anchor>{' '}
                  </Fragment>
                ))}
                {jobs > jobIds.length && t('billing.bulk.andMore', { number: jobs - jobIds.length })}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}
