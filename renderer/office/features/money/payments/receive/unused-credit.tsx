import { Alert, Button, Group } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { OpenEntryRecord } from '#shared/schemas/money/receivables.ts';
import { formatCents, totalCents } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { useAction } from '#office/lib/use-action.ts';
import { creditsIn, debtsIn, readOpenEntries } from '../spread.ts';

/** The oldest credit goes to the oldest invoices, until either runs out. Gives what is open afterwards. */
async function applyCredit(customerId: number) {
  for (const { id } of creditsIn(await readOpenEntries(customerId))) {
    const open = await readOpenEntries(customerId);
    if (debtsIn(open).length === 0) return open;
    await api.post('/api/books/entries/:id/apply', { params: { id }, body: {} });
  }
  return readOpenEntries(customerId);
}

type UnusedCreditProps = { customerId: number; open: OpenEntryRecord[]; onApplied: (open: OpenEntryRecord[]) => void };

export function UnusedCredit({ customerId, open, onApplied }: UnusedCreditProps) {
  const { t } = useTranslation();
  const apply = useAction({
    run: () => applyCredit(customerId),
    refresh: ['jobs'],
    success: { title: t('payments.apply.done') },
    failure: t('payments.apply.failed'),
    onSuccess: onApplied,
  });
  const cents = totalCents(creditsIn(open));
  if (cents === 0) return null;

  return (
    <Alert role="note" p="xs">
      <Group justify="space-between" gap="xs">
        {t('payments.receive.hasCredit', { amount: formatCents(cents) })}
        {debtsIn(open).length > 0 && (
          <Button size="compact-sm" variant="default" loading={apply.isPending} onClick={() => apply.mutate()}>
            {t('payments.receive.applyCredit')}
          </Button>
        )}
      </Group>
    </Alert>
  );
}
