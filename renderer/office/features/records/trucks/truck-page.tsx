import { Card, Group } from '@mantine/core';
import { IconTruckOff } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import type { TruckRecord } from '#shared/schemas/records/trucks.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { DeadEnd } from '#office/components/pages/dead-end.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useCan } from '#office/lib/session.ts';
import { useToday } from '#office/lib/use-format.ts';
import { DoubtNotice } from './doubt-notice.tsx';
import { DueSection } from './due-section.tsx';
import { OdometerSection } from './odometer-section.tsx';
import { useTrucksQuery } from './queries.ts';
import { TruckActions } from './truck-actions.tsx';
import { TruckStatus } from './truck-status.tsx';
import { milesText } from './words.ts';

export default function TruckPage() {
  const { t } = useTranslation();
  const { id } = useParams();
  return (
    <QueryState query={useTrucksQuery()}>
      {(trucks) => {
        const truck = trucks.find((each) => String(each.id) === id);
        if (truck) return <Truck key={truck.id} truck={truck} />;
        const wayOut = { to: '/trucks', label: t('trucks.all') };
        return (
          <DeadEnd
            icon={IconTruckOff}
            title={t('trucks.one')}
            message={t('trucks.problems.notFound')}
            wayOut={wayOut}
          />
        );
      }}
    </QueryState>
  );
}

function Truck({ truck }: { truck: TruckRecord }) {
  const { t } = useTranslation();
  const can = useCan();
  const today = useToday();
  const { number, description, plate, vin, odometer, driverToday, usualDriverName } = truck;

  return (
    <Page
      title={t('trucks.named', { number })}
      description={
        <Group gap="xs">
          {description}
          <TruckStatus truck={truck} day={today} saysReady />
        </Group>
      }
      actions={can('dispatch.write') && <TruckActions truck={truck} />}
    >
      <DoubtNotice truck={truck} />
      <Card>
        <Facts columns={5}>
          <Fact label={t('trucks.driverToday')}>{driverToday?.name ?? t('trucks.nobody')}</Fact>
          <Fact label={t('trucks.usualDriver')}>{usualDriverName ?? t('trucks.nobody')}</Fact>
          <Fact label={t('trucks.odometer.title')}>{odometer && milesText(odometer.miles, t)}</Fact>
          <Fact label={t('trucks.plate')}>{plate}</Fact>
          <Fact label={t('trucks.vin')}>{vin}</Fact>
        </Facts>
      </Card>
      <Slot name="truck.details" truck={truck} />
      <DueSection truck={truck} />
      <OdometerSection truckId={truck.id} />
    </Page>
  );
}
