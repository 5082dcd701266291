import { Button, Group, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportRecord } from '#shared/schemas/upkeep/imports.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useEntryName } from '#office/features/money/books/index.ts';
import { download } from '#office/lib/download.ts';
import { formatNumber } from '#office/lib/format.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { ImpliedBoxes } from './implied-boxes.tsx';
import { useImports } from './use-imports.ts';

export function PastImports() {
  const { t } = useTranslation();
  const format = useFormat();
  const imports = useImports();
  if (imports.data?.length === 0) return null;

  function outcomeOf({ status, isStalled, kind, created, rowsDone, rowCount, keptCount }: ImportRecord) {
    if (isStalled) return t('imports.list.stalled');
    if (keptCount > 0) return t('imports.list.partlyRemoved', { count: keptCount, total: formatNumber(keptCount) });
    if (status === 'finished') return t(`imports.list.added.${kind}`, { count: created, total: formatNumber(created) });
    if (status !== 'running') return t(`imports.list.statuses.${status}`);
    return t('imports.wizard.progress', { done: formatNumber(rowsDone), total: formatNumber(rowCount) });
  }

  return (
    <Section title={t('imports.list.title')}>
      <QueryState query={imports}>
        {(rows) => (
          <DataTable
            label={t('imports.list.title')}
            rows={rows}
            rowKey={(row) => row.id}
            columns={[
              { header: t('imports.list.file'), card: 'title', cell: (row) => row.fileName },
              {
                header: t('imports.list.when'),
                cell: (row) => (
                  <>
                    {format.instant(row.startedAt)}
                    <Text size="xs" c="dimmed">
                      {row.userName}
                    </Text>
                  </>
                ),
              },
              { header: t('imports.result.outcome'), cell: outcomeOf },
              {
                header: t('common.actions'),
                align: 'right',
                card: 'footer',
                cell: (row) => row.status === 'finished' && <ImportActions record={row} />,
              },
            ]}
          />
        )}
      </QueryState>
      {(imports.paging.hasMore || imports.paging.page > 1) && <Pager list={imports} />}
    </Section>
  );
}

function ImportActions({ record }: { record: ImportRecord }) {
  const { t } = useTranslation();
  const nameOf = useEntryName();
  const [checksBoxes, setChecksBoxes] = useState(false);
  const undo = useAction({
    run: () => api.post('/api/imports/:id/undo', { params: { id: record.id } }),
    refresh: ['imports', 'customers'],
    success({ kept, keptCount }) {
      if (keptCount === 0) return { title: t('imports.undo.done') };
      const names = [...kept.map(nameOf), ...(keptCount > kept.length ? ['…'] : [])].join(', ');
      return {
        title: t('imports.list.partlyRemoved', { count: keptCount, total: formatNumber(keptCount) }),
        message: t('imports.undo.kept', { names }),
      };
    },
    failure: t('imports.undo.failed'),
  });
  const saveProblems = useAction({
    run: () => download(apiUrl('/api/imports/:id/problems.csv', { params: { id: record.id } })),
    failure: t('shell.downloadFailed'),
  });

  async function askAndUndo() {
    const message = t(record.kind === 'invoices' ? 'imports.undo.messageOfInvoices' : 'imports.undo.message', {
      fileName: record.fileName,
    });
    if (
      await confirm({ title: t('imports.undo.title'), message, confirmLabel: t('imports.undo.button'), danger: true })
    )
      undo.mutate();
  }

  return (
    <Group gap="xs" justify="flex-end">
      {record.problemCount > 0 && (
        <Button size="xs" variant="default" loading={saveProblems.isPending} onClick={() => saveProblems.mutate()}>
          {t('imports.list.problemRows')}
        </Button>
      )}
      {record.kind === 'jobs' && (
        <Button size="xs" variant="default" onClick={() => setChecksBoxes(true)}>
          {t('imports.boxes.check')}
        </Button>
      )}
      <Button size="xs" variant="default" loading={undo.isPending} onClick={() => void askAndUndo()}>
        {t('imports.undo.button')}
      </Button>
      {checksBoxes && (
        <Dialog title={t('imports.boxes.check')} size="xl" onClose={() => setChecksBoxes(false)}>
          <ImpliedBoxes importId={record.id} />
        </Dialog>
      )}
    </Group>
  );
}
