import { Button, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { printParts } from '#shared/rules/views/print-parts.ts';
import { addDays, isDay } from '#shared/values/dates.ts';
import { apiUrl } from '#common/api-request.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useToday } from '#office/lib/use-format.ts';
import { useOwed } from './use-owed.ts';

type Period = { from: string; asOf: string };
type StatementDialogProps = { customer?: { id: number; name: string }; asOf?: string; onClose: () => void };

/** The first of a month, far enough back that a statement sent early in a month still shows the one before. */
const usualStart = (asOf: string) => `${addDays(asOf, -27).slice(0, 8)}01`;

/** For one customer or, without one, for all who owe. */
export function StatementDialog({ customer, asOf, onClose }: StatementDialogProps) {
  const { t } = useTranslation();
  const today = useToday();
  const [period, setPeriod] = useState<Period>({ from: usualStart(asOf ?? today), asOf: asOf ?? today });
  const isWhole = isDay(period.from) && isDay(period.asOf);
  const isUsable = isWhole && period.from <= period.asOf;
  const title = customer
    ? t('receivables.statement.titleOne', { name: customer.name })
    : t('receivables.statement.all');

  const dayInput = (end: keyof Period, label: string, error?: string | false) => (
    <TextInput
      type="date"
      max="2099-12-31"
      label={label}
      error={error}
      value={period[end]}
      onChange={(event) => setPeriod({ ...period, [end]: event.currentTarget.value })}
    />
  );

  return (
    <Dialog title={title} size="md" onClose={onClose}>
      <Stack gap="sm">
        <SimpleGrid cols={2} spacing="sm">
          {dayInput('from', t('reports.from'))}
          {dayInput('asOf', t('reports.to'), isWhole && !isUsable && t('validation.endBeforeStart'))}
        </SimpleGrid>
        <Text c="dimmed">{t('receivables.statement.hint')}</Text>
        {!customer && isUsable && <HowManyOwe asOf={period.asOf} />}
      </Stack>
      <DialogFooter>
        <Button variant="default" onClick={onClose}>
          {t('common.close')}
        </Button>
        {isUsable && (customer ? <OneStatement id={customer.id} period={period} /> : <AllStatements period={period} />)}
      </DialogFooter>
    </Dialog>
  );
}

function HowManyOwe({ asOf }: { asOf: string }) {
  const { t } = useTranslation();
  return (
    <QueryState query={useOwed(asOf)}>
      {({ owingCustomers: count }) => (
        <Text>{count > 0 ? t('receivables.statement.owing', { count }) : t('receivables.nothingOwed')}</Text>
      )}
    </QueryState>
  );
}

function OneStatement({ id, period }: { id: number; period: Period }) {
  const { t } = useTranslation();
  const url = apiUrl('/api/customers/:id/statement.pdf', { params: { id }, query: period });
  return <ExportButton url={url} label={t('receivables.statement.download')} />;
}

function AllStatements({ period }: { period: Period }) {
  const { t } = useTranslation();
  const count = useOwed(period.asOf).data?.owingCustomers;
  const parts = count ? printParts(count) : 0;
  return Array.from({ length: parts }, (_, index) => index + 1).map((part) => (
    <ExportButton
      key={part}
      url={apiUrl('/api/statements.pdf', { query: { ...period, part: parts > 1 ? part : undefined } })}
      label={parts > 1 ? t('receivables.statement.part', { part, parts }) : t('receivables.statement.download')}
    />
  ));
}
