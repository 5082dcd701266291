import { Card, Skeleton, UnstyledButton } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { agingColumns, type AgingColumn } from '#shared/schemas/money/receivables.ts';
import { fromAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import classes from './aging-tiles.module.css';
import { columnTones, figureOf } from './figures.ts';

// The library of charts is large, and the list need not wait for it.
const AgingChart = lazy(() => import('./aging-chart.tsx'));
const CHART_HEIGHT = 120;

type AgingTilesProps = { asOf: string; chosen?: AgingColumn; onChoose: (column: AgingColumn | null) => void };

/** The whole company's aging. Each tile narrows the list to its column, and the total shows all of it again. */
export function AgingTiles({ asOf, chosen, onChoose }: AgingTilesProps) {
  const { t } = useTranslation();
  const aging = useQuery({
    queryKey: ['books', 'aging', asOf],
    queryFn: () => api.get('/api/reports/aging/summary', { query: { asOf } }),
    placeholderData: keepPreviousData,
  }).data;

  const owesAny = aging && fromAmount(aging.total) + fromAmount(aging.credit) > 0;

  return (
    <>
      <div role="group" aria-label={t('receivables.tiles')} className={classes.tiles}>
        {[...agingColumns, 'total' as const].map((column) => (
          <UnstyledButton
            key={column}
            className={classes.tile}
            data-tone={columnTones[column]}
            aria-pressed={column === (chosen ?? 'total')}
            onClick={() => onChoose(column === 'total' || column === chosen ? null : column)}
          >
            <span className={classes.label}>{t(`receivables.columns.${column}`)}</span>{' '}
            <span className={classes.value}>{aging ? figureOf(aging, column) : <Skeleton h={18} w={72} my={3} />}</span>
          </UnstyledButton>
        ))}
      </div>
      {owesAny && (
        <Card py="xs">
          <Suspense fallback={<Skeleton h={CHART_HEIGHT} />}>
            <AgingChart aging={aging} height={CHART_HEIGHT} />
          </Suspense>
        </Card>
      )}
    </>
  );
}
