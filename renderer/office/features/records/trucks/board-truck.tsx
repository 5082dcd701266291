import { IconTruck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { SlotProps } from '#office/lib/feature.ts';
import { useCan } from '#office/lib/session.ts';
import { useToday } from '#office/lib/use-format.ts';
import classes from './board-truck.module.css';
import { useTruckDay, useTrucks } from './queries.ts';
import { TruckMenu } from './truck-menu.tsx';
import { TruckStatus } from './truck-status.tsx';

/** The truck in the head of a driver's column. A past day only says which it was. */
export default function BoardTruck({ driverId, day, isCompact }: SlotProps['board.driver']) {
  const { t } = useTranslation();
  const can = useCan();
  const isPast = day < useToday();
  const trucks = useTrucks().filter(({ isRetired }) => !isRetired);
  const truckDay = useTruckDay(day);
  const pair = truckDay?.pairs.find((each) => each.driverId === driverId);
  const truck = trucks.find(({ id }) => id === pair?.truckId);
  const mayChange = !isPast && trucks.length > 0 && can('dispatch.write');
  if (!truckDay || (!pair && !mayChange)) return null;

  const name = pair ? t('trucks.named', { number: pair.number }) : t('trucks.day.none');
  const label = isCompact ? (pair?.number ?? '–') : name;
  return (
    <div className={isCompact ? classes.compact : classes.truck}>
      {mayChange ? (
        <TruckMenu name={name} label={label} driverId={driverId} day={day} trucks={trucks} truckDay={truckDay} />
      ) : (
        <span className={classes.past} title={name}>
          <IconTruck size={14} />
          {label}
        </span>
      )}
      {truck && !isPast && <TruckStatus truck={truck} day={day} isBrief />}
    </div>
  );
}
