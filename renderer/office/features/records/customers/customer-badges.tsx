import { useTranslation } from 'react-i18next';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';

export function CustomerBadges({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  return (
    <>
      {customer.onHold && <ToneBadge tone="danger">{t('customers.onHold')}</ToneBadge>}
      {customer.incomplete && <ToneBadge tone="warning">{t('customers.incomplete')}</ToneBadge>}
    </>
  );
}
