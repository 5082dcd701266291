import { Alert, Button, Group, List, ScrollArea, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { LostInvoice, LostInvoices } from '#shared/schemas/money/invoices.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useBooks } from '#office/features/money/books/index.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import NewInvoiceDialog from '../forms/new-invoice-dialog.tsx';
import { SkipNumbersDialog } from './skip-numbers-dialog.tsx';
import { useNumbering } from './use-numbering.ts';

const steps = ['reconcile', 'enter', 'skip', 'payments'] as const;

export function AfterRestore() {
  const { t } = useTranslation();
  const numbering = useNumbering();
  return (
    <Section title={t('invoices.restore.title')} description={t('invoices.restore.hint')}>
      <QueryState query={numbering}>
        {(lost) => {
          const { nextNumber: next, lastLostNumber: last, isComplete, invoices } = lost;
          const isSettled = isComplete && !last;
          return (
            <>
              {isSettled && <Alert color="green">{t('invoices.restore.noneLeft', { next })}</Alert>}
              {last && (
                <Alert color="yellow">{t('invoices.restore.known', { next, last, count: last - next + 1 })}</Alert>
              )}
              {!isComplete && <Alert color="yellow">{t('invoices.restore.unknown', { next })}</Alert>}
              {invoices.length > 0 && <LostTable invoices={invoices} />}
              {!isSettled && (
                <List type="ordered" size="sm" spacing={4}>
                  {steps.map((step) => (
                    <List.Item key={step}>{t(`invoices.restore.steps.${step}`)}</List.Item>
                  ))}
                </List>
              )}
              <RestoreActions lost={lost} />
            </>
          );
        }}
      </QueryState>
    </Section>
  );
}

function LostTable({ invoices }: { invoices: LostInvoice[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <ScrollArea.Autosize mah={300} type="auto" viewportProps={{ tabIndex: 0 }}>
      <DataTable
        label={t('invoices.restore.lost')}
        rows={invoices}
        rowKey={({ number }) => number}
        columns={[
          {
            header: t('invoices.fields.number'),
            card: 'title',
            cell: ({ number, isVoid }) => (isVoid ? `${number} (${t('invoices.statuses.void')})` : number),
          },
          { header: t('invoices.fields.customer'), cell: ({ customerName }) => customerName },
          { header: t('invoices.fields.date'), cell: ({ date }) => format.day(date) },
          { header: t('invoices.fields.total'), align: 'right', cell: ({ total }) => formatAmount(total) },
        ]}
      />
    </ScrollArea.Autosize>
  );
}

function RestoreActions({ lost }: { lost: LostInvoices }) {
  const { t } = useTranslation();
  const { isInUse } = useBooks();
  const { nextNumber: next, lastLostNumber, isComplete, invoices } = lost;
  // The number stays that of the click, so that the server refuses it if another desk has taken it since.
  const [entering, setEntering] = useState<{ number: number; date?: string; summary?: string }>();
  const [isSkipping, setIsSkipping] = useState(false);
  const resume = useAction({
    run: () => api.post('/api/books/resume'),
    refresh: ['books'],
    success: { title: t('invoices.restore.resumed') },
    failure: t('common.error'),
  });

  function enterNext() {
    const known = invoices.find(({ number }) => number === next);
    const summary = known && t('invoices.restore.summary', { ...known, total: formatAmount(known.total) });
    setEntering({ number: next, date: known?.date, summary });
  }

  async function askToResume() {
    const confirmLabel = t('invoices.restore.resume');
    const question = { title: confirmLabel, message: t('invoices.restore.resumeQuestion', { next }), confirmLabel };
    if (isComplete || (await confirm(question))) resume.mutate();
  }

  const stopEntering = () => setEntering(undefined);
  return (
    <Group gap="xs">
      <Button variant={lastLostNumber ? 'filled' : 'default'} disabled={!isInUse} onClick={enterNext}>
        {t('invoices.restore.enter', { number: next })}
      </Button>
      <Button variant="default" onClick={() => setIsSkipping(true)}>
        {t('invoices.skip.title')}
      </Button>
      <Button disabled={lastLostNumber !== null} loading={resume.isPending} onClick={() => void askToResume()}>
        {t('invoices.restore.resume')}
      </Button>
      {!isInUse && <Text c="dimmed">{t('invoices.restore.switchOnFirst')}</Text>}
      {entering && <NewInvoiceDialog lost={entering} onClose={stopEntering} onIssued={stopEntering} />}
      {isSkipping && <SkipNumbersDialog next={next} onClose={() => setIsSkipping(false)} />}
    </Group>
  );
}
