import { IconCash, IconFileDollar } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Entry } from '#shared/schemas/money/books.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { useEntryTitle } from '#office/features/money/receivables/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { Lines } from './lines.tsx';

export default function EntryHit({ entry }: { entry: Entry }) {
  const { t } = useTranslation();
  const format = useFormat();
  const titleOf = useEntryTitle();
  const EntryIcon = entry.method ? IconCash : IconFileDollar;
  const isUnpaid = entry.kind === 'invoice' && fromAmount(entry.open) > 0;
  return (
    <>
      <EntryIcon size={20} stroke={1.6} />
      <Lines
        title={`${titleOf(entry)} · ${entry.customerName}`}
        details={[format.day(entry.date), formatAmount(entry.amount)]}
      />
      {isUnpaid && <ToneBadge tone="warning">{t('search.unpaid', { amount: formatAmount(entry.open) })}</ToneBadge>}
      {entry.cancellation && (
        <ToneBadge tone="neutral">{t(`books.kinds.${entry.kind === 'payment' ? 'reversal' : 'void'}`)}</ToneBadge>
      )}
    </>
  );
}
