import { useTranslation } from 'react-i18next';
import { formatAmount, formatCents, fromAmount } from '#shared/values/money.ts';
import type { Stop } from '../outbox/stops.ts';
import { phone } from '../state/phone.ts';
import { useDue } from './use-due.ts';

/** On a finished job whose total is not what was taken, as when an extra came or went after the money. */
export function Balance({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const hasFees = phone.useState().day?.fees !== undefined;
  const dueCents = useDue(stop)?.cents ?? null;
  if (!hasFees || stop.status !== 'completed' || dueCents === null) return null;
  const owedCents = dueCents - fromAmount(stop.collectedAmount ?? '0.00');
  if (owedCents === 0) return null;

  const figures = { collected: formatAmount(stop.collectedAmount ?? '0.00'), total: formatCents(dueCents) };
  const amount = formatCents(Math.abs(owedCents));
  return (
    <p className="notice" data-tone="caution">
      <span>
        <strong>{t(owedCents > 0 ? 'driver.charges.stillOwed' : 'driver.charges.overpaid', { amount })}</strong>
        <small>{t('driver.charges.officeSettles', figures)}</small>
      </span>
    </p>
  );
}
