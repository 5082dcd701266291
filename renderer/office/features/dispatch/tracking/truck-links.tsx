import { Anchor, NativeSelect, SimpleGrid } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { likelyVehicle } from '#shared/rules/dispatch/fleet.ts';
import type { LinkedTruck, Vehicle } from '#shared/schemas/dispatch/tracking.ts';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useLinkedTrucks } from './queries.ts';

export function TruckLinks() {
  const { t } = useTranslation();
  const trucks = useLinkedTrucks(true);
  const vehicles = useQuery({
    queryKey: ['tracking', 'samsara-vehicles'],
    queryFn: () => api.get('/api/samsara/vehicles'),
    enabled: trucks.length > 0,
  });
  if (trucks.length === 0) return null;

  return (
    <Section title={t('tracking.vehicles.title')} description={t('tracking.vehicles.hint')}>
      <QueryState query={vehicles}>
        {(choices) => (
          <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
            {trucks.map((truck) => (
              <TruckLink
                key={truck.id}
                label={t('trucks.named', { number: truck.number })}
                truck={truck}
                vehicles={choices}
              />
            ))}
          </SimpleGrid>
        )}
      </QueryState>
    </Section>
  );
}

export function TruckLink({ label, truck, vehicles }: { label: string; truck: LinkedTruck; vehicles: Vehicle[] }) {
  const { t } = useTranslation();
  const taken = new Set(useLinkedTrucks(true).map(({ samsaraVehicleId }) => samsaraVehicleId));
  const linkedId = truck.samsaraVehicleId;
  const link = useAction({
    run: (id: string) =>
      api.put('/api/tracking/trucks/:id', {
        params: { id: truck.id },
        body: { samsaraVehicleId: id || null },
        seen: { samsaraVehicleId: linkedId },
      }),
    refresh: ['trucks'],
    success: { title: t('settings.saved') },
    failure: t('settings.saveFailed'),
  });

  const options = vehicles
    .map(({ id, name }) => ({ value: id, label: name }))
    .toSorted((first, second) => first.label.localeCompare(second.label, 'en', { numeric: true }));
  if (linkedId !== null && !vehicles.some(({ id }) => id === linkedId)) {
    options.push({ value: linkedId, label: t('tracking.vehicles.gone') });
  }
  const likely = linkedId === null ? likelyVehicle(truck, vehicles) : undefined;

  return (
    <div>
      <NativeSelect
        label={label}
        data={[{ value: '', label: t('tracking.settings.notLinked') }, ...options]}
        value={link.isPending ? link.variables : (linkedId ?? '')}
        onChange={(event) => link.mutate(event.currentTarget.value)}
      />
      {likely && !taken.has(likely.id) && (
        <Anchor component="button" type="button" size="sm" mt={4} onClick={() => link.mutate(likely.id)}>
          {t('tracking.vehicles.suggestion', { name: likely.name })}
        </Anchor>
      )}
    </div>
  );
}
