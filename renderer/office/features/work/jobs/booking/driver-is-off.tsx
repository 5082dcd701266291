import { Alert } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { isDay } from '#shared/values/dates.ts';
import { api } from '#common/api.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useDrivers } from '../queries.ts';

/** Warns that the chosen driver has the day off. The job can be booked all the same. */
export function DriverIsOff({ driverId, day }: { driverId: number; day: string }) {
  const { t } = useTranslation();
  const format = useFormat();
  const driver = useDrivers().find(({ id }) => id === driverId);
  const { data: offIds } = useQuery({
    queryKey: ['jobs', 'days-off', day],
    queryFn: () => api.get('/api/board/days-off', { query: { date: day } }),
    enabled: driver !== undefined && isDay(day),
  });

  if (!driver || !offIds?.includes(driverId)) return null;
  return (
    <Alert color="yellow" py="xs">
      {t('board.off.warning', { name: driver.name, day: format.day(day) })}
    </Alert>
  );
}
