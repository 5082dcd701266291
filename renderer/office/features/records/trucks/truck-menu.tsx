import { Button, Group, Menu, Text } from '@mantine/core';
import { IconCheck, IconChevronDown, IconTruck } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { TruckDay, TruckDayInput, TruckRecord } from '#shared/schemas/records/trucks.ts';
import { api } from '#common/api.ts';
import { useAction } from '#office/lib/use-action.ts';
import { truckPath } from './queries.ts';
import { SwapDialog } from './swap-dialog.tsx';
import { TruckStatus } from './truck-status.tsx';

type TruckMenuProps = {
  name: string;
  /** The name, or as much of it as there is room for. */
  label: string;
  driverId: number;
  day: string;
  trucks: TruckRecord[];
  truckDay: TruckDay;
};

export function TruckMenu({ name, label, driverId, day, trucks, truckDay }: TruckMenuProps) {
  const { t } = useTranslation();
  const [wantedId, setWantedId] = useState<number>();
  const own = truckDay.pairs.find((pair) => pair.driverId === driverId);
  const holderOf = (id?: number) => truckDay.pairs.find((pair) => pair.truckId === id && pair !== own);
  const wanted = holderOf(wantedId);

  const change = useAction({
    run: (choice: Omit<TruckDayInput, 'driverId'>) =>
      api.patch('/api/truck-days/:date', { params: { date: day }, body: { driverId, ...choice }, seen: truckDay }),
    refresh: ['trucks'],
    failure: t('trucks.day.failed'),
    onSuccess: () => setWantedId(undefined),
  });
  const choose = (truckId: number) => (holderOf(truckId) ? setWantedId(truckId) : change.mutate({ truckId }));
  const tick = (isChosen: boolean) => <IconCheck size={14} visibility={isChosen ? 'visible' : 'hidden'} />;

  return (
    <>
      <Menu position="bottom-start" width={300} middlewares={{ size: true }}>
        <Menu.Target>
          <Button
            aria-label={name}
            size="compact-xs"
            maw="100%"
            variant="default"
            c={own ? undefined : 'dimmed'}
            leftSection={<IconTruck size={14} />}
            rightSection={<IconChevronDown size={12} />}
            loading={change.isPending}
          >
            <Text span inherit truncate>
              {label}
            </Text>
          </Button>
        </Menu.Target>
        <Menu.Dropdown style={{ overflowY: 'auto' }}>
          <Menu.Label>{t('trucks.day.onlyThisDay')}</Menu.Label>
          {trucks.map((truck) => (
            <Menu.Item key={truck.id} leftSection={tick(truck.id === own?.truckId)} onClick={() => choose(truck.id)}>
              <Group justify="space-between" gap={4}>
                <Text span fw={500}>
                  {t('trucks.named', { number: truck.number })}
                </Text>
                <Text span size="xs" c="dimmed">
                  {truck.id !== own?.truckId && (holderOf(truck.id)?.driverName ?? t('trucks.day.free'))}
                </Text>
              </Group>
              <TruckStatus truck={truck} day={day} />
            </Menu.Item>
          ))}
          <Menu.Item leftSection={tick(!own)} onClick={() => change.mutate({ truckId: null })}>
            {t('trucks.day.none')}
          </Menu.Item>
          {own && (
            <>
              <Menu.Divider />
              <Menu.Item component={Link} to={truckPath(own.truckId)} leftSection={<IconTruck size={14} />}>
                {t('trucks.day.open', { number: own.number })}
              </Menu.Item>
            </>
          )}
        </Menu.Dropdown>
      </Menu>
      {wanted && (
        <SwapDialog
          day={day}
          wanted={wanted}
          offered={trucks.find(({ id }) => id === own?.truckId)}
          onAnswer={(swap) => change.mutate({ truckId: wanted.truckId, swap })}
          onClose={() => setWantedId(undefined)}
        />
      )}
    </>
  );
}
