import { IconFileDollar } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { formatAmount } from '#shared/values/money.ts';
import { StatCard } from '#office/components/display/stat-card.tsx';
import { useBooks } from '#office/features/money/books/index.ts';
import { useToday } from '#office/lib/use-format.ts';
import { useOwed } from './use-owed.ts';

export default function OwedCard() {
  return useBooks().isInUse && <Figures />;
}

function Figures() {
  const { t } = useTranslation();
  const owed = useOwed(useToday()).data;
  return (
    <StatCard
      label={t('receivables.card.title')}
      value={owed && formatAmount(owed.total)}
      hint={owed && t('receivables.card.overdue', { amount: formatAmount(owed.overdue) })}
      icon={IconFileDollar}
      tone={owed?.overdueCustomers ? 'danger' : 'success'}
      to="/invoices/owed"
    />
  );
}
