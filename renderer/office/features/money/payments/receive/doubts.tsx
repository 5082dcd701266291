// What is possible but more likely a slip. The screen asks, and the server takes it either way.
import { Stack, Text } from '@mantine/core';
import { t } from 'i18next';
import { isUnusuallyLarge } from '#shared/rules/money/spread-payment.ts';
import { isDay, usDate } from '#shared/values/dates.ts';
import { formatAmount, formatCents, totalCents } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';

type Payment = {
  customerId: number;
  cents: number;
  method: string;
  reference: string;
  date: string;
  debts: { cents: number }[];
};

async function usedCheck({ customerId, method, reference }: Payment) {
  if (method !== 'check' || !reference.trim()) return undefined;
  // If the server cannot be reached, saving will say so.
  const earlier = await api.get('/api/payments', { query: { customerId, method, reference } }).catch(() => []);
  const used = earlier.find(({ cancellation }) => !cancellation || cancellation.cause === 'bounced');
  const key = used?.cancellation ? 'payments.doubts.bouncedCheck' : 'payments.doubts.usedCheck';
  return used && t(key, { reference: used.reference, amount: formatAmount(used.amount), date: usDate(used.date) });
}

export async function isMeant(payment: Payment, today: string) {
  const { cents, date, debts } = payment;
  const figures = { amount: formatCents(cents), owed: formatCents(totalCents(debts)) };
  const doubts = [
    isUnusuallyLarge(cents, debts) && t('payments.doubts.large', figures),
    isDay(date) && date > today && t('payments.doubts.early', { date: usDate(date) }),
    await usedCheck(payment),
  ];
  if (!doubts.some(Boolean)) return true;

  return confirm({
    title: t('payments.doubts.title'),
    message: <Stack gap="xs">{doubts.map((doubt) => doubt && <Text key={doubt}>{doubt}</Text>)}</Stack>,
    confirmLabel: t('payments.doubts.record'),
    cancelLabel: t('payments.doubts.back'),
    // So that a second Enter goes back.
    danger: true,
  });
}
