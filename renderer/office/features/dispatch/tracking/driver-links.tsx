import { NativeSelect, SimpleGrid, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { SamsaraDriver, TrackedDriver } from '#shared/schemas/dispatch/tracking.ts';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useTracking } from './queries.ts';

export function DriverLinks() {
  const { t } = useTranslation();
  const users = useTracking().data?.drivers;
  const samsaraDrivers = useQuery({
    queryKey: ['tracking', 'samsara-drivers'],
    queryFn: () => api.get('/api/samsara/drivers'),
  });

  return (
    <Section title={t('tracking.settings.links')} description={t('tracking.settings.linksHint')}>
      <QueryState query={samsaraDrivers}>
        {(choices) => (
          <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
            {users?.map((user) => (
              <DriverLink key={user.id} user={user} choices={choices} />
            ))}
            {users?.length === 0 && <Text c="dimmed">{t('tracking.drivers.none')}</Text>}
          </SimpleGrid>
        )}
      </QueryState>
    </Section>
  );
}

function DriverLink({ user, choices }: { user: TrackedDriver; choices: SamsaraDriver[] }) {
  const { t } = useTranslation();
  const link = useAction({
    run: (id: string) =>
      api.put('/api/tracking/drivers/:id', { params: { id: user.id }, body: { samsaraDriverId: id || null } }),
    refresh: ['users'],
    success: { title: t('settings.saved') },
    failure: t('settings.saveFailed'),
  });
  const options = choices
    .map(({ id, name }) => ({ value: id, label: name }))
    .toSorted((first, second) => first.label.localeCompare(second.label));

  return (
    <NativeSelect
      label={user.name}
      data={[{ value: '', label: t('tracking.settings.notLinked') }, ...options]}
      value={link.isPending ? link.variables : (user.samsaraDriverId ?? '')}
      onChange={(event) => link.mutate(event.currentTarget.value)}
    />
  );
}
