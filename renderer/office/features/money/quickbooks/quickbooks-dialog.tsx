import { Alert, Button, Checkbox, Group, Radio, Stack, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconFileInvoice } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { quickBooksFormats, type ExportPreview } from '#shared/schemas/money/quickbooks.ts';
import { formatAmount } from '#shared/values/money.ts';
import { ApiError } from '#common/api-error.ts';
import { apiRequest } from '#common/api-request.ts';
import type { QueryOf } from '#common/api-types.ts';
import { api, newIdempotencyKey } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { download } from '#office/lib/download.ts';
import type { SlotProps } from '#office/lib/feature.ts';
import { formatNumber } from '#office/lib/format.ts';
import { useAction } from '#office/lib/use-action.ts';
import { PastExports } from './past-exports.tsx';

export default function QuickBooksButton({ query, selectedIds, clearSelection }: SlotProps['history.toolbar']) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const count = selectedIds.length;
  return (
    <>
      <Button leftSection={<IconFileInvoice size={16} />} onClick={() => setOpen(true)}>
        {count > 0 ? t('quickbooks.openSelected', { count }) : t('quickbooks.open')}
      </Button>
      {isOpen && (
        <QuickBooksDialog
          selection={count > 0 ? { jobIds: selectedIds } : { filters: query }}
          onExported={clearSelection}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

type QuickBooksDialogProps = {
  selection: { jobIds: number[] } | { filters: QueryOf<'get', '/api/exports/history.csv'> };
  onExported: () => void;
  onClose: () => void;
};

function QuickBooksDialog({ onExported, onClose, ...props }: QuickBooksDialogProps) {
  const { t } = useTranslation();
  // The list behind the dialog is live, and an exported job may leave it.
  const [selection] = useState(props.selection);
  const [remembered, setFormat] = useLocalStorage({ key: 'quickBooksFormat', getInitialValueInEffect: false });
  const format = quickBooksFormats.find((each) => each === remembered) ?? 'online';
  const [again, setAgain] = useState(false);

  const request = { ...selection, format, again };
  const preview = useQuery({
    queryKey: ['billing', 'quickbooks-preview', request],
    queryFn: ({ signal }) => api.post('/api/exports/quickbooks/preview', { body: request, signal }),
    placeholderData: keepPreviousData,
  });
  // Trying again after a lost reply then gets the file that was made.
  const [attempt] = useState(newIdempotencyKey);
  const idempotencyKey = `${attempt}-${format}-${again}`;
  const save = useAction({
    run: () => download(apiRequest('post', '/api/exports/quickbooks', { body: request }), { idempotencyKey }),
    refresh: ['jobs'],
    success: { title: t('quickbooks.done') },
    failure: t('quickbooks.failed'),
    onSuccess() {
      onExported();
      onClose();
    },
  });
  const isReplyLost = save.error instanceof ApiError && save.error.status === 0;
  const isTicked = 'jobIds' in selection;
  const needsYes = isTicked && !again && Boolean(preview.data?.exportedBefore.length);
  // A lost reply leaves nothing in the preview, since its invoices have been marked.
  const canExport = (Boolean(preview.data?.invoices) && !preview.isPlaceholderData && !needsYes) || isReplyLost;

  return (
    <Dialog title={t('quickbooks.open')} onClose={onClose}>
      <Stack gap="sm">
        <Radio.Group label={t('quickbooks.format')} value={format} onChange={setFormat}>
          <Group mt={6}>
            {quickBooksFormats.map((value) => (
              <Radio key={value} value={value} label={t(`quickbooks.formats.${value}`)} />
            ))}
          </Group>
        </Radio.Group>
        <Text>{t(isTicked ? 'quickbooks.scopeSelected' : 'quickbooks.scopeWaiting')}</Text>
        <QueryState query={preview}>
          {(plan) => (
            <>
              <Contents plan={plan} />
              {plan.exportedBefore.length > 0 && !save.isPending && (
                <Alert color="red" title={t('quickbooks.exportedBefore')}>
                  <ExportedBefore plan={plan} />
                  <Checkbox
                    mt="xs"
                    label={t('quickbooks.exportAgain')}
                    checked={again}
                    onChange={(event) => setAgain(event.currentTarget.checked)}
                  />
                </Alert>
              )}
            </>
          )}
        </QueryState>
        <Text c="dimmed">{t(`quickbooks.steps.${format}`)}</Text>
        {format === 'online' && <Text c="dimmed">{t('quickbooks.salesTax')}</Text>}
        <PastExports />
      </Stack>
      <DialogFooter>
        <Button variant="default" onClick={onClose}>
          {t('common.cancel')}
        </Button>
        <Button disabled={!canExport} loading={save.isPending} onClick={() => save.mutate()}>
          {t('quickbooks.submit')}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}

function Contents({ plan }: { plan: ExportPreview }) {
  const { t } = useTranslation();
  return (
    <>
      {plan.invoices === 0 ? (
        <Text fw={600}>{t('quickbooks.nothing')}</Text>
      ) : (
        <Facts columns={3}>
          <Fact label={t('quickbooks.invoices')}>{formatNumber(plan.invoices)}</Fact>
          <Fact label={t('quickbooks.jobs')}>{formatNumber(plan.jobs)}</Fact>
          <Fact label={t('billing.lines.total')}>{formatAmount(plan.total)}</Fact>
        </Facts>
      )}
      {plan.hasMore && <Text>{t('quickbooks.scopeCut')}</Text>}
      {plan.files > 1 && <Text>{t('quickbooks.severalFiles', { count: plan.files })}</Text>}
      {plan.heldBack.length > 0 && (
        <Alert color="yellow" title={t('quickbooks.heldBack')}>
          {plan.heldBack.map(({ reason, names }) => (
            <div key={reason}>
              {t(`quickbooks.heldBackBecause.${reason}`)}: <Names names={names} />
            </div>
          ))}
        </Alert>
      )}
    </>
  );
}

const Names = ({ names }: { names: string[] }) => (
  <Text fw={600} mah="6rem" tabIndex={0} style={{ overflowY: 'auto' }}>
    {names.join(', ')}
  </Text>
);

function ExportedBefore({ plan: { exportedBefore, changedSinceExport } }: { plan: ExportPreview }) {
  const { t } = useTranslation();
  const lists = [
    ['exportedBeforeHint', exportedBefore.filter((number) => !changedSinceExport.includes(number))],
    ['changedSinceExport', changedSinceExport],
  ] as const;
  return lists
    .filter(([, numbers]) => numbers.length > 0)
    .map(([hint, numbers]) => (
      <div key={hint}>
        {t(`quickbooks.${hint}`)} <Names names={numbers} />
      </div>
    ));
}
