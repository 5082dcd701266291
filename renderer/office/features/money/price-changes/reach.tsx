// The booked work that new prices would change, from a day of service that the user chooses.
import { Anchor, Text, TextInput } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { TFunction } from 'i18next';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { day } from '#shared/schemas/fields.ts';
import type { Reach } from '#shared/schemas/money/price-changes.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { entryName } from '#office/features/records/prices/index.ts';
import { useToday } from '#office/lib/use-format.ts';
import { ChangeTable } from './change-table.tsx';

export function useReach(subject: unknown[], ask: (from: string) => Promise<Reach | null>) {
  const [from, setFrom] = useState(useToday());
  const isDay = day.safeParse(from).success;
  const query = useQuery({
    // It prices all open work, which is too much to repeat at every live event.
    queryKey: ['price-reach', ...subject, from],
    gcTime: 0,
    enabled: isDay,
    queryFn: () => ask(from),
    placeholderData: keepPreviousData,
  });
  /** Whether what is on screen is for the day in the field. */
  const isShown = isDay && query.isSuccess && !query.isPlaceholderData;
  return { from, setFrom, isDay, query, isShown };
}

export function reachText(t: TFunction, reach: Reach) {
  const parts = (['jobs', 'boxes', 'series'] as const)
    .filter((kind) => reach[kind] > 0)
    .map((kind) => t(`priceChanges.${kind}`, { count: reach[kind] }));
  const last = parts.pop() ?? '';
  return parts.length > 0 ? t('priceChanges.and', { first: parts.join(', '), last }) : last;
}

export function ReachFields({ reach: { from, setFrom, isDay, query } }: { reach: ReturnType<typeof useReach> }) {
  const { t } = useTranslation();
  return (
    <>
      <TextInput
        type="date"
        max="2099-12-31"
        maw={240}
        label={t('priceChanges.from')}
        value={from}
        error={!isDay && t('priceChanges.needsDay')}
        onChange={(event) => setFrom(event.currentTarget.value)}
      />
      {isDay && <QueryState query={query}>{(reach) => reach && <ReachedWork reach={reach} />}</QueryState>}
    </>
  );
}

function ReachedWork({ reach }: { reach: Reach }) {
  const { t } = useTranslation();
  const [isListed, setIsListed] = useState(false);
  const hasWork = reach.work.length > 0;
  const changes = reach.work.map((work) => ({
    ...work,
    name: t(`priceChanges.kinds.${work.kind}`, { id: work.jobId }),
    details: [work.customerName, entryName(t, work.size)],
  }));

  return (
    <>
      <Text role="status">
        {hasWork ? t('priceChanges.wouldReach', { work: reachText(t, reach) }) : t('priceChanges.reachesNothing')}{' '}
        {reach.typedPrices > 0 && t('priceChanges.typedPrices', { count: reach.typedPrices })}{' '}
        {hasWork && !isListed && (
          <Anchor component="button" type="button" inherit onClick={() => setIsListed(true)}>
            {t('priceChanges.showWork')}
          </Anchor>
        )}
      </Text>
      {reach.boxes > 0 && (
        <Text size="xs" c="dimmed">
          {t('priceChanges.boxesHint')}
        </Text>
      )}
      {hasWork && isListed && (
        <ChangeTable
          label={t('priceChanges.bookedWork')}
          header={t('priceChanges.work')}
          changes={changes}
          total={reach.workCount}
        />
      )}
    </>
  );
}
