import { Box, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { depositInput, type Undeposited } from '#shared/schemas/money/deposits.ts';
import type { DepositKind } from '#shared/values/cash-kinds.ts';
import { formatCents, totalCents } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EntryLink } from '#office/features/money/books/index.ts';
import { centsOf } from '#office/features/money/payments/index.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { waitingRows, type WaitingRow } from './waiting-rows.ts';

type DepositFormProps = { kind: DepositKind; waiting: Undeposited; onSaved: (depositId: number) => void };
type Values = { date: string; fee: string; note: string; ticked: string[] };

/** What comes in while the form is open is not ticked, so the total never grows unseen. */
export function DepositForm({ kind, waiting, onSaved }: DepositFormProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const today = useToday();
  const all = waitingRows(t, waiting);
  const rowsThrough = (date: string) => all.filter((row) => !date || row.date <= date);
  const tickedIn = ({ date, ticked }: Values) => rowsThrough(date).filter(({ key }) => ticked.includes(key));

  const form = useApiForm({
    schema: depositInput,
    initialValues: { date: today, fee: '', note: '', ticked: kind === 'cash' ? all.map(({ key }) => key) : [] },
    toBody: (values: Values) => ({
      kind,
      // Left as it is, the day is the server's to choose: today may be locked.
      date: values.date === today ? '' : values.date,
      fee: values.fee,
      note: values.note,
      cashUpIds: tickedIn(values).flatMap(({ cashUpId }) => cashUpId ?? []),
      entryIds: tickedIn(values).flatMap(({ entryId }) => entryId ?? []),
    }),
    send: (body, request) => api.post('/api/deposits', { body, ...request }),
    refresh: ['accounting'],
    success: { title: t('deposits.saved') },
    failure: t('deposits.failed'),
    onSuccess: ({ id }) => saved(id),
  });
  function saved(id: number) {
    form.setValues({ fee: '', note: '' });
    onSaved(id);
  }
  if (all.length === 0) return <Text>{t('deposits.waiting.none')}</Text>;

  const rows = rowsThrough(form.values.date);
  const ticked = tickedIn(form.values);
  const later = all.filter((row) => !rows.includes(row) && form.values.ticked.includes(row.key));

  return (
    <form {...form.formProps}>
      <Stack gap="sm">
        <Totals kind={kind} ticked={ticked} feeCents={centsOf(form.values.fee)} />
        <Group align="flex-start" gap="sm">
          <TextInput
            type="date"
            max="2099-12-31"
            flex="1 1 9rem"
            label={t('deposits.date')}
            {...form.getInputProps('date')}
          />
          <MoneyInput flex="1 1 7rem" label={t('deposits.fee')} {...form.getInputProps('fee')} />
          <TextInput flex="3 1 12rem" label={t('cashUps.note')} {...form.getInputProps('note')} />
          <Button type="submit" mt={{ sm: 22 }} loading={form.isPending} disabled={ticked.length === 0}>
            {t('deposits.save')}
          </Button>
        </Group>
        {rows.length > 0 && (
          <Box mah={{ sm: 440 }} style={{ overflowY: 'auto' }}>
            <DataTable
              label={t('deposits.waiting.title')}
              rows={rows}
              rowKey={({ key }) => key}
              selection={{
                selected: ticked,
                onChange: (chosen) =>
                  form.setFieldValue(
                    'ticked',
                    [...chosen, ...later].map(({ key }) => key),
                  ),
                rowLabel: ({ from, what }) => `${from}, ${what}`,
              }}
              columns={[
                { header: t('cashUps.date'), nowrap: true, cell: ({ date }) => format.day(date) },
                { header: t('deposits.waiting.from'), card: 'title', cell: ({ from }) => from },
                {
                  header: t('deposits.waiting.what'),
                  cell: ({ entryId: id, what }) =>
                    id ? <EntryLink entry={{ id, kind: 'payment' }}>{what}</EntryLink> : what,
                },
                {
                  header: t('cashUps.check.amount'),
                  align: 'right',
                  card: 'aside',
                  cell: ({ cents }) => formatCents(cents),
                },
              ]}
            />
          </Box>
        )}
        {rows.length < all.length && (
          <Text size="xs" c="dimmed">
            {t('deposits.waiting.later', { total: all.length - rows.length })}
          </Text>
        )}
      </Stack>
    </form>
  );
}

function Totals({ kind, ticked, feeCents }: { kind: DepositKind; ticked: WaitingRow[]; feeCents: number }) {
  const { t } = useTranslation();
  const cashCents = ticked.reduce((sum, row) => sum + row.cashCents, 0);
  const total = ticked.reduce((sum, row) => sum + row.papers, 0);
  const figure = (cents: number, weight?: number) => (
    <Text span size="lg" fw={weight}>
      {formatCents(cents)}
    </Text>
  );
  return (
    <Facts columns={4}>
      <Fact label={t('books.methods.cash')}>{kind === 'cash' && figure(cashCents)}</Fact>
      <Fact label={t(kind === 'cash' ? 'deposits.checksCounted' : 'deposits.itemsCounted', { total })}>
        {figure(totalCents(ticked) - cashCents)}
      </Fact>
      <Fact label={t('deposits.total')}>{figure(totalCents(ticked) - feeCents, 700)}</Fact>
    </Facts>
  );
}
