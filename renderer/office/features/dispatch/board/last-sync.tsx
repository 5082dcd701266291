import { useQuery } from '@tanstack/react-query';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';

/** Until a phone syncs, its driver has not seen what was changed on the board. */
export const LastSync = memo(function LastSync({ driverId }: { driverId: number }) {
  const { t } = useTranslation();
  const format = useFormat();
  const today = useToday();
  const { data: syncedAt } = useQuery({
    queryKey: ['phones', 'last-sync'],
    queryFn: () => api.get('/api/phones'),
    select: (phones) => phones.find(({ id }) => id === driverId)?.lastSyncAt ?? null,
  });

  if (syncedAt === undefined) return <p>&nbsp;</p>;
  if (syncedAt === null) return <p data-stale>{t('board.neverSynced')}</p>;
  const isToday = format.instantDay(syncedAt) === format.day(today);
  const time = isToday ? format.instantTime(syncedAt) : format.instantDay(syncedAt);
  return <p data-stale={!isToday || undefined}>{t('board.synced', { time })}</p>;
});
