import { ColorSwatch, Group, Skeleton, Stack, Text, Title } from '@mantine/core';
import { useIsMutating, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { routeOf } from '#shared/rules/dispatch/route-order.ts';
import type { ReplyOf } from '#common/api-types.ts';
import { api } from '#common/api.ts';
import { driverColour, openTasksOf, useBoardDesk } from '#office/features/dispatch/board/index.ts';
import { useRouteWords } from '#office/features/dispatch/route-map/index.ts';
import { errorMessage } from '#office/lib/error-message.ts';
import { useSession } from '#office/lib/session.ts';
import { useToday } from '#office/lib/use-format.ts';
import { MendButton } from './mend-button.tsx';
import classes from './planning.module.css';
import { useNames } from './use-names.ts';

type BestPlacesProps = { jobId: number; isYardDump: boolean; onDone: () => void };
type Place = ReplyOf<'get', '/api/board/places'>['places'][number];

/** The three places where one stop adds the fewest miles, a click each. */
export default function BestPlaces({ jobId, isYardDump, onDone }: BestPlacesProps) {
  const { t } = useTranslation();
  const { board, move } = useBoardDesk();
  const isSaving = useIsMutating() > 0;
  const today = useToday();
  const isOffered = useSession().company.hasYard && board.date >= today;
  const query = { date: board.date, jobId, isYardDump: String(isYardDump) };
  const { data, error, isFetching } = useQuery({
    queryKey: ['jobs', 'best-places', query],
    queryFn: ({ signal }) => api.get('/api/board/places', { query, signal }),
    // Places that were worked out before the last move count other stops.
    enabled: isOffered && !isSaving,
    gcTime: 0,
  });
  if (!isOffered) return null;

  function choose({ driverId, index }: Place) {
    move({ jobIds: [jobId], driverId, index });
    onDone();
  }

  return (
    <Stack component="section" aria-label={t('planning.places.title')} aria-busy={isFetching} gap={6}>
      <Title order={3}>{t('planning.places.title')}</Title>
      {error && <Text c="red">{errorMessage(error)}</Text>}
      {!error && !data && <Skeleton h={190} />}
      {!error && data && (
        <>
          {data.places.map((place) => (
            <PlaceButton key={`${place.driverId}-${place.index}`} jobId={jobId} place={place} onChoose={choose} />
          ))}
          {data.places.length > 0 ? (
            <Text size="xs" c="dimmed">
              {t('planning.estimates')}
            </Text>
          ) : (
            <Group justify="space-between" gap={6}>
              <Text>{t(data.reason ? `planning.reasons.${data.reason}.why` : 'planning.places.none')}</Text>
              {data.reason && <MendButton stop={{ jobId, isYardDump }} />}
            </Group>
          )}
        </>
      )}
    </Stack>
  );
}

function PlaceButton({ jobId, place, onChoose }: { jobId: number; place: Place; onChoose: (place: Place) => void }) {
  const { t } = useTranslation();
  const { board } = useBoardDesk();
  const names = useNames();
  const words = useRouteWords();
  const route = routeOf(openTasksOf(board), place.driverId);
  const before = route.filter(({ id }) => id !== jobId)[place.index - 1];
  const isThere = route[place.index]?.id === jobId;
  // A stop that chains two others can spare a trip through the yard.
  const miles = `${place.addedMiles < 0 ? '−' : '+'}${words.miles(Math.abs(place.addedMiles))}`;

  return (
    <button type="button" className={classes.place} onClick={() => onChoose(place)}>
      <span className={classes.who}>
        <ColorSwatch component="span" size={12} withShadow={false} color={driverColour(board, place.driverId)} />
        <strong>{names.driver(place.driverId)}</strong>
      </span>{' '}
      <strong>{miles}</strong>{' '}
      <small>
        {before
          ? t('planning.places.after', { stop: names.stop({ jobId: before.id, isYardDump: 'isYardDump' in before }) })
          : t('planning.places.first')}
        {isThere && ` · ${t('planning.places.isThere')}`}
      </small>{' '}
      <small>{t('planning.places.arrives', { time: words.clock(place.arrives) })}</small>
    </button>
  );
}
