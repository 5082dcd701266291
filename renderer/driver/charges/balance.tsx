import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { formatAmount, formatCents, fromAmount } from '#shared/values/money.ts';
import type { Stop } from '../outbox/stops.ts';
import { phone } from '../state/phone.ts';
import { useDue } from './use-due.ts';

export const differenceText = (t: TFunction, owedCents: number) =>
  t(owedCents > 0 ? 'driver.charges.stillOwed' : 'driver.charges.overpaid', {
    amount: formatCents(Math.abs(owedCents)),
  });

/** On a finished job whose total is not what was taken, as when an extra came or went after the money. */
export function Balance({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const hasFees = phone.useState().day?.fees !== undefined;
  const dueCents = useDue(stop)?.cents ?? null;
  if (!(hasFees || stop.prepaid) || stop.status !== 'completed' || dueCents === null) return null;
  // A blank amount is not known, rather than nothing. It is worth a word only where an extra may have gone unpaid.
  if (stop.collectedAmount === null && !stop.extras?.length) return null;
  const owedCents = dueCents - fromAmount(stop.collectedAmount ?? '0.00');
  if (owedCents === 0) return null;

  const figures = { collected: formatAmount(stop.collectedAmount ?? '0.00'), total: formatCents(dueCents) };
  return (
    <p className="notice" data-tone="caution">
      <span>
        <strong>{differenceText(t, owedCents)}</strong>
        <small>{t('driver.charges.officeSettles', figures)}</small>
      </span>
    </p>
  );
}
