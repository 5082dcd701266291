import { Alert } from '@mantine/core';
import { IconHandStop } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { api } from '#common/api.ts';
import { useBooks } from '#office/features/money/books/index.ts';
import { holdReasons } from '#office/features/records/customers/index.ts';

export function HoldNotice({ customer: { id, onHold } }: { customer: Customer }) {
  const { t } = useTranslation();
  const hold = useQuery({
    queryKey: ['books', 'hold', id],
    queryFn: () => api.get('/api/customers/:id/hold', { params: { id } }),
    enabled: useBooks().isInUse,
  }).data?.hold;
  if (!hold && !onHold) return null;

  return (
    <Alert role="note" color="red" icon={<IconHandStop />} py="xs">
      <b>{t('customers.onHold')}.</b> {hold && holdReasons(t, hold)} {t('customers.billing.holdHint')}
    </Alert>
  );
}
