import { Button, Group, Stack, Table, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { formatCents, totalCents } from '#shared/values/money.ts';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { useEntryName } from '#office/features/money/books/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { sharedCents, shareProblem, sharesOf, type Share, type Spread } from './spread.ts';

type SpreadTableProps = { cents: number; spread: Spread; onChange: (spread: Spread) => void };

export function SpreadTable({ cents, spread, onChange }: SpreadTableProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const nameOf = useEntryName();
  const shares = sharesOf(cents, spread);
  const isTyped = Object.keys(spread.typed).length > 0;
  const cleared = Object.fromEntries(shares.map(({ id }) => [id, '']));

  return (
    <Stack gap="xs">
      <Group justify="space-between" gap="xs" wrap="nowrap" align="flex-start">
        <Outcome cents={cents} shares={shares} />
        {shares.length > 0 && (
          <Button
            size="compact-sm"
            variant="subtle"
            flex="none"
            onClick={() => onChange({ ...spread, typed: isTyped ? {} : cleared })}
          >
            {t(isTyped ? 'payments.spread.refill' : 'payments.spread.clear')}
          </Button>
        )}
      </Group>
      {shares.length > 0 && (
        <Table aria-label={t('payments.spread.title')} verticalSpacing={4} horizontalSpacing={6}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>{t('books.kinds.invoice')}</Table.Th>
              <Table.Th visibleFrom="sm">{t('payments.fields.date')}</Table.Th>
              <Table.Th visibleFrom="sm">{t('payments.spread.due')}</Table.Th>
              <Table.Th ta="right">{t('payments.spread.owed')}</Table.Th>
              <Table.Th w={{ base: 140, sm: 180 }}>{t('payments.spread.pay')}</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {shares.map((row) => (
              <Table.Tr key={row.id}>
                <Table.Td fw={row.share > 0 ? 600 : undefined}>{row.number ?? nameOf(row)}</Table.Td>
                <Table.Td visibleFrom="sm">{format.day(row.date)}</Table.Td>
                <Table.Td visibleFrom="sm">{format.day(row.dueDate)}</Table.Td>
                <Table.Td ta="right">{formatCents(row.cents)}</Table.Td>
                <Table.Td>
                  <MoneyInput
                    aria-label={t('payments.spread.payOf', { name: nameOf(row) })}
                    value={row.text}
                    error={shareProblem(t, row)}
                    onChange={({ currentTarget }) =>
                      onChange({ ...spread, typed: { ...spread.typed, [row.id]: currentTarget.value } })
                    }
                  />
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      )}
    </Stack>
  );
}

/** Exact, short or over, in words. It stands above the table, which may be long. */
function Outcome({ cents, shares }: { cents: number; shares: Share[] }) {
  const { t } = useTranslation();
  const nameOf = useEntryName();
  const over = cents - sharedCents(shares);
  const paid = shares.filter(({ share }) => share > 0);
  const short = paid.filter((row) => row.share < row.cents);
  const owed = totalCents(shares);
  const left = owed - sharedCents(shares);

  function verdict() {
    if (cents === 0) return [];
    if (over < 0) return [t('payments.spread.tooMuch', { amount: formatCents(-over) })];
    if (paid.some((row) => shareProblem(t, row))) return [];
    if (over === 0 && short.length === 0) return [t('payments.spread.exact', { count: paid.length })];
    return [
      ...short.map((row) =>
        t('payments.spread.short', { name: nameOf(row), amount: formatCents(row.cents - row.share) }),
      ),
      ...(over > 0 ? [t('payments.spread.over', { amount: formatCents(over) })] : []),
    ];
  }

  const lines = verdict();
  const color = over < 0 ? 'red' : over > 0 || short.length > 0 ? 'orange' : 'green';
  return (
    <div role="status">
      {lines.map((line) => (
        <Text key={line} fw={600} c={color}>
          {line}
        </Text>
      ))}
      <Text c="dimmed">
        {owed === 0
          ? t('payments.spread.nothingOpen')
          : lines.length > 0 && over >= 0
            ? t('payments.spread.owesAfter', { owed: formatCents(owed), left: formatCents(left) })
            : t('payments.spread.owes', { owed: formatCents(owed) })}
      </Text>
    </div>
  );
}
