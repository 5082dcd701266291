import { Anchor } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api } from '#common/api.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useFormat } from '#office/lib/use-format.ts';

export function LastSyncs() {
  const { t } = useTranslation();
  const format = useFormat();
  const drivers = useQuery({ queryKey: ['phones', 'drivers'], queryFn: () => api.get('/api/phones') });
  const lateWork = (
    <Anchor component={Link} to="/conflicts" size="sm">
      {t('conflicts.title')}
    </Anchor>
  );

  return (
    <Section title={t('phones.sync.title')} description={t('phones.sync.hint')} actions={lateWork}>
      <QueryState query={drivers} empty={t('phones.sync.noDrivers')}>
        {(rows) => (
          <Facts columns={4}>
            {rows.map(({ id, name, lastSyncAt }) => (
              <Fact key={id} label={name}>
                {lastSyncAt ? format.instant(lastSyncAt) : t('phones.sync.never')}
              </Fact>
            ))}
          </Facts>
        )}
      </QueryState>
    </Section>
  );
}
