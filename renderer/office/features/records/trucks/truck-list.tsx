import { Anchor, Text } from '@mantine/core';
import { IconTruck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import type { TruckRecord } from '#shared/schemas/records/trucks.ts';
import type { Column } from '#office/components/lists/data-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useToday } from '#office/lib/use-format.ts';
import { truckPath, useTrucksQuery } from './queries.ts';
import { TruckStatus } from './truck-status.tsx';
import { milesText, whenText } from './words.ts';

/** `isBrief` keeps to what is set up once. */
export function TruckList({ isBrief }: { isBrief?: boolean }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const today = useToday();
  const query = useTrucksQuery();

  const name: Column<TruckRecord> = {
    header: t('trucks.one'),
    card: 'title',
    cell: ({ id, number, description }) => (
      <>
        <Anchor component={Link} to={truckPath(id)} fw={600}>
          {t('trucks.named', { number })}
        </Anchor>
        <Text size="xs" c="dimmed">
          {description}
        </Text>
      </>
    ),
  };
  const brief: Column<TruckRecord>[] = [
    {
      header: t('trucks.usualDriver'),
      cell: ({ isRetired, usualDriverName }) => (isRetired ? t('trucks.retired') : usualDriverName),
    },
    { header: t('trucks.plate'), cell: ({ plate }) => plate },
  ];
  const full: Column<TruckRecord>[] = [
    { header: t('trucks.status'), width: '34%', cell: (truck) => <TruckStatus truck={truck} day={today} saysReady /> },
    { header: t('trucks.driverToday'), cell: ({ driverToday }) => driverToday?.name },
    {
      header: t('trucks.odometer.title'),
      nowrap: true,
      cell: ({ odometer }) => odometer && milesText(odometer.miles, t),
    },
    {
      header: t('trucks.due.next'),
      cell: ({ isRetired, dues: [due] }) =>
        due &&
        !isRetired && (
          <>
            {due.name}
            <Text size="xs" c="dimmed">
              {whenText(due, t)}
            </Text>
          </>
        ),
    },
  ];

  return (
    <QueryState
      query={query}
      empty={<EmptyState icon={IconTruck} title={t('trucks.empty')} hint={t('trucks.emptyHint')} />}
    >
      {(trucks) => (
        <DataTable
          label={t('trucks.title')}
          rows={trucks.toSorted((first, second) => Number(first.isRetired) - Number(second.isRetired))}
          rowKey={({ id }) => id}
          columns={[name, ...(isBrief ? brief : full)]}
          onRowClick={({ id }) => void navigate(truckPath(id))}
        />
      )}
    </QueryState>
  );
}
