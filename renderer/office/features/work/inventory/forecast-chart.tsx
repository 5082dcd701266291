import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { SizeForecast } from '#shared/schemas/work/inventory.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import classes from './forecast-chart.module.css';
import { useForecast } from './queries.ts';

export function ForecastChart() {
  const { t } = useTranslation();
  const forecast = useForecast({ from: useToday() });
  const counted = forecast.data?.filter((size) => size.totalCount > 0);
  return (
    <Section title={t('inventory.forecast.title')} description={t('inventory.forecast.description')}>
      <QueryState query={{ ...forecast, data: counted }} empty={<Text>{t('inventory.forecast.empty')}</Text>}>
        {(sizes) => <Bars sizes={sizes} />}
      </QueryState>
    </Section>
  );
}

/** A table whose cells are the bars, so that every figure can be read without a pointer. */
function Bars({ sizes }: { sizes: SizeForecast[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls sideways on a phone, by keyboard too.
    <div className={classes.frame} tabIndex={0}>
      <table className={classes.chart} aria-label={t('inventory.forecast.title')}>
        <thead>
          <tr>
            <th scope="col">{t('inventory.size')}</th>
            {sizes[0]?.days.map(({ date }) => (
              <th key={date} scope="col">
                {format.day(date, { weekday: 'short' })} {format.day(date, { day: 'numeric' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sizes.map(({ size, totalCount, days }) => (
            <tr key={size}>
              <th scope="row">{size}</th>
              {days.map(({ date, available }) => (
                <td key={date} data-tone={available > 0 ? 'brand' : 'danger'}>
                  <div className={classes.day}>
                    <span
                      className={classes.bar}
                      style={{ height: `${(Math.max(0, available) * 100) / totalCount}%` }}
                    />
                    {available < 0 ? t('inventory.forecast.short', { missing: -available }) : available}
                  </div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
