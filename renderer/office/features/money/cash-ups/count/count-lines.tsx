import { Button, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { DriverCount } from '#shared/schemas/money/cash-ups.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import type { ApiForm } from '#office/lib/use-api-form.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { LineJob } from '../figures.tsx';
import { useAddLine } from '../use-add-line.ts';
import { checkOf, jobLinesOf, keyOf, without, withTicked, type CountValues, type Line } from './count-values.ts';

type Form = ApiForm<CountValues>;

export function CountLines({ count: { lines, lastCashUp }, form }: { count: DriverCount; form: Form }) {
  const { t } = useTranslation();
  const format = useFormat();
  const addLine = useAddLine();
  const tick = (ticked: Line[]) => form.setValues(withTicked(form.getValues(), ticked));

  /** A report that came after the last count may explain what that was over. */
  function lateOffer(line: Line) {
    const cents = fromAmount(line.reported);
    if (!lastCashUp || line.day > lastCashUp.date || cents === 0 || fromAmount(lastCashUp.overShort) < cents)
      return null;
    const onSuccess = () => tick(without(form.getValues().ticked, [line]));
    return (
      <Text size="xs" c="dimmed">
        {t('cashUps.late.wasOver', { date: format.day(lastCashUp.date), amount: formatAmount(lastCashUp.overShort) })}{' '}
        <Button
          size="compact-xs"
          variant="light"
          onClick={() => addLine.mutate({ cashUp: lastCashUp, line }, { onSuccess })}
        >
          {t('cashUps.late.wasInThat')}
        </Button>
      </Text>
    );
  }

  const jobCell = (line: Line) => (
    <>
      <LineJob line={line} />
      {line.wasBilledAsPaid && (
        <Text size="xs" c="dimmed">
          {t('cashUps.count.billedAsPaid')}
        </Text>
      )}
      {lateOffer(line)}
    </>
  );

  return (
    <DataTable
      label={t('cashUps.lines')}
      rows={lines}
      rowKey={keyOf}
      selection={{
        selected: form.values.ticked,
        onChange: tick,
        rowLabel: ({ jobId }) => (jobId ? t('jobs.numbered', { id: jobId }) : t('cashUps.lostJob')),
      }}
      columns={[
        { header: t('cashUps.date'), nowrap: true, cell: ({ day }) => format.day(day) },
        { header: t('cashUps.job'), card: 'title', cell: jobCell },
        { header: t('cashUps.expected'), align: 'right', cell: ({ expected }) => expected && formatAmount(expected) },
        {
          header: t('cashUps.reported'),
          align: 'right',
          nowrap: true,
          cell: (line) => (line.collectionId ? <Reported line={line} /> : <HandedIn line={line} form={form} />),
        },
      ]}
    />
  );
}

function Reported({ line: { expected, reported } }: { line: Line }) {
  const differs = expected !== null && expected !== reported;
  return (
    <Text span inherit c={differs ? 'red.9' : undefined} fw={differs ? 600 : undefined}>
      {formatAmount(reported)}
    </Text>
  );
}

function HandedIn({ line, form }: { line: Line; form: Form }) {
  const { t } = useTranslation();
  const key = keyOf(line);
  const row = jobLinesOf(form.values).findIndex((each) => keyOf(each) === key);
  const typed = form.values.handedIn[key];

  function enter(amount: string) {
    const { handedIn, checks } = form.getValues();
    const withCheck = typed === undefined && line.isCheck ? [...checks, checkOf(line, amount)] : checks;
    form.setValues({
      handedIn: { ...handedIn, [key]: amount },
      checks: withCheck.map((check) => (check.key === key ? { ...check, amount } : check)),
    });
  }

  if (typed !== undefined) {
    return (
      <MoneyInput
        size="xs"
        w={120}
        ml="auto"
        autoFocus
        aria-label={t('cashUps.count.handedInFor', { id: line.jobId })}
        value={typed}
        error={form.errors[`jobs.${row}.amount`]}
        onChange={({ currentTarget }) => enter(currentTarget.value)}
      />
    );
  }
  return (
    <>
      {t('cashUps.noReport')}{' '}
      {row >= 0 && (
        <Button size="compact-xs" variant="light" onClick={() => enter(line.expected ?? '')}>
          {t('cashUps.count.handedIn')}
        </Button>
      )}
    </>
  );
}
