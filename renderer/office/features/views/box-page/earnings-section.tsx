import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';

export function EarningsSection({ id }: { id: number }) {
  const { t } = useTranslation();
  const earnings = useQuery({
    queryKey: ['billing', 'box', id],
    queryFn: () => api.get('/api/containers/:id/earnings', { params: { id } }),
  });

  return (
    <Section title={t('boxPage.earned.title')}>
      <QueryState query={earnings}>
        {({ total, jobs, rent, billedJobCount, unbilledJobCount }) => (
          <Facts columns={3}>
            <Fact label={t('inventory.total')}>
              <Text span size="xl" fw={650}>
                {formatAmount(total)}
              </Text>
            </Fact>
            <Fact label={t('boxPage.earned.jobs', { count: billedJobCount })}>
              {formatAmount(jobs)}
              {unbilledJobCount > 0 && (
                <Text span display="block" size="xs" c="dimmed">
                  {t('boxPage.earned.unbilled', { count: unbilledJobCount })}
                </Text>
              )}
            </Fact>
            <Fact label={t('boxPage.earned.rent')}>{formatAmount(rent)}</Fact>
          </Facts>
        )}
      </QueryState>
      <Text size="xs" c="dimmed">
        {t('boxPage.earned.rule')}
      </Text>
    </Section>
  );
}
