import { Text } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DriverPay } from '#shared/schemas/money/driver-pay.ts';
import { ApiError } from '#common/api-error.ts';
import { api } from '#common/api.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { AccountingPage } from '#office/features/money/books/index.ts';

type PayFrameProps = { actions: (pay: DriverPay) => ReactNode; children: (pay: DriverPay) => ReactNode };

export function PayFrame({ actions, children }: PayFrameProps) {
  const { t } = useTranslation();
  const query = useQuery({ queryKey: ['accounting', 'driver-pay'], queryFn: () => api.get('/api/driver-pay') });

  // The setting may be switched off while the page is open, and what it last showed must go.
  if (query.error instanceof ApiError && query.error.status === 403) {
    return (
      <AccountingPage>
        <EmptyState icon={IconLock} title={t('driverPay.access.denied')} hint={t('driverPay.access.deniedHint')} />
      </AccountingPage>
    );
  }
  return (
    <AccountingPage actions={query.data && actions(query.data)}>
      <QueryState query={query}>{children}</QueryState>
      <Text size="xs" c="dimmed">
        {t('driverPay.grossOnly')}
      </Text>
    </AccountingPage>
  );
}
