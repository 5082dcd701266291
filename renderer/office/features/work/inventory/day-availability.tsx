import { Alert, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { isDay } from '#shared/values/dates.ts';
import { bringsABox, type JobType } from '#shared/values/job-kinds.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { useForecast } from './queries.ts';

type DayAvailabilityProps = { type: JobType; size: string | null; day: string; exceptJobId?: number };

/** Whether the yard will have a box for a booking. It warns and never refuses. */
export function DayAvailability({ type, size, day, exceptJobId }: DayAvailabilityProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const today = useToday();
  const needsBox = bringsABox(type) && isDay(day) && day >= today;
  const forecast = useForecast({ from: day, days: 1, exceptJobId }, needsBox);

  const stock = forecast.data?.find((each) => each.size === size);
  const thatDay = stock?.days[0];
  // A total of 0 means that nobody has counted this size yet.
  if (!needsBox || !stock?.totalCount || !thatDay) return null;

  const figures = { ...thatDay, size: stock.size, total: stock.totalCount, date: format.day(day) };
  if (thatDay.available > 0) {
    return (
      <Text role="status" size="xs" c="dimmed">
        {t('inventory.booking.available', figures)}
      </Text>
    );
  }
  const held = stock.inRepair + stock.loaded;
  return (
    <Alert role="status" color="orange" p="xs" icon={<IconAlertTriangle size={18} />}>
      {t(held > 0 ? 'boxPage.overbooked' : 'inventory.booking.overbooked', { ...figures, held })}
    </Alert>
  );
}
