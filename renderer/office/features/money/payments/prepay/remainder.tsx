import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { formatCents } from '#shared/values/money.ts';

/** What a prepayment leaves of what is due, if that is known. */
export function Remainder({ cents, dueCents }: { cents: number; dueCents: number | null }) {
  const { t } = useTranslation();
  if (cents === 0 || dueCents === null) return null;
  const left = dueCents - cents;
  const key = left === 0 ? 'payments.prepay.inFull' : left > 0 ? 'payments.prepay.leaves' : 'payments.prepay.over';
  return (
    <Text role="status" c={left < 0 ? 'orange' : 'dimmed'} fw={left < 0 ? 600 : undefined}>
      {t(key, { amount: formatCents(Math.abs(left)) })}
    </Text>
  );
}
