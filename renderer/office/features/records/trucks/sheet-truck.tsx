import { Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useToday } from '#office/lib/use-format.ts';
import { useTruckDay, useTrucks } from './queries.ts';
import { TruckStatus } from './truck-status.tsx';

/** A driver's truck at the head of their route sheet. */
export function SheetTruck({ driverId, day }: { driverId: number | null; day: string }) {
  const { t } = useTranslation();
  const today = useToday();
  const pair = useTruckDay(day)?.pairs.find((each) => each.driverId === driverId);
  const truck = useTrucks().find(({ id }) => id === pair?.truckId);
  if (!pair) return null;

  return (
    <Group gap="xs" mb={8}>
      <Text fw={700}>{t('trucks.named', { number: pair.number })}</Text>
      {truck && day >= today && <TruckStatus truck={truck} day={day} />}
    </Group>
  );
}
