import { Button, Stack } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { apiUrl } from '#common/api-request.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { CustomerLines } from './customer-lines.tsx';
import { MergeDialog, type Pair } from './merge-dialog.tsx';

export function DuplicatesDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const pairs = usePagedList({
    topic: 'customers',
    url: apiUrl('/api/customers/merge-candidates'),
    inUrl: false,
  });
  const [merging, setMerging] = useState<Pair>();
  return (
    <Dialog title={t('merge.listTitle')} size={960} onClose={onClose}>
      <Stack gap="sm">
        <QueryState
          query={pairs}
          empty={<EmptyState icon={IconCircleCheck} title={t('merge.none')} hint={t('merge.noneHint')} />}
        >
          {(rows) => (
            <DataTable
              label={t('merge.listTitle')}
              rows={rows}
              rowKey={({ customer, duplicate }) => `${customer.id} ${duplicate.id}`}
              columns={[
                {
                  header: t('imports.fields.customer'),
                  card: 'title',
                  cell: ({ customer }) => <CustomerLines customer={customer} />,
                },
                {
                  header: t('merge.duplicate'),
                  cell: ({ duplicate }) => <CustomerLines customer={duplicate} />,
                },
                {
                  header: t('merge.alike'),
                  cell: ({ alike }) => alike.map((field) => t(`imports.fields.${field}`)).join(', '),
                },
                {
                  header: t('common.actions'),
                  align: 'right',
                  card: 'footer',
                  cell: ({ customer, duplicate }) => (
                    <Button size="xs" variant="default" onClick={() => setMerging({ kept: customer, duplicate })}>
                      {t('merge.open')}
                    </Button>
                  ),
                },
              ]}
            />
          )}
        </QueryState>
        <Pager list={pairs} />
      </Stack>
      <DialogFooter>
        <Button variant="default" onClick={() => setMerging({})}>
          {t('merge.pickTwo')}
        </Button>
      </DialogFooter>
      {merging && <MergeDialog suggested={merging} onClose={() => setMerging(undefined)} />}
    </Dialog>
  );
}
