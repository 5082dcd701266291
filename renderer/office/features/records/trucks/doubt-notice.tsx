import { Alert, Button, Group } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OdometerReading, TruckRecord } from '#shared/schemas/records/trucks.ts';
import { api } from '#common/api.ts';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { ReadingDialog } from './reading-dialog.tsx';
import { milesText } from './words.ts';

/** While a truck's last reading does not fit. */
export function DoubtNotice({ truck: { id, odometer, doubtedReading } }: { truck: TruckRecord }) {
  const { t } = useTranslation();
  const can = useCan();
  const [corrected, setCorrected] = useState<OdometerReading>();
  const vouch = useAction({
    run: (seen: OdometerReading) =>
      api.put('/api/odometer-readings/:id', {
        params: { id: seen.id },
        body: { miles: seen.miles, isConfirmed: true },
        seen,
      }),
    refresh: ['trucks'],
    failure: t('trucks.odometer.saveFailed'),
  });

  return (
    <>
      {doubtedReading && odometer && (
        <Alert role="note" color="yellow" py="xs">
          <Group justify="space-between" gap="xs">
            {t('trucks.odometer.doubt', {
              doubted: milesText(doubtedReading.miles, t),
              trusted: milesText(odometer.miles, t),
            })}
            {can('dispatch.write') && (
              <Group gap="xs">
                <Button size="xs" variant="default" onClick={() => vouch.mutate(doubtedReading)}>
                  {t('trucks.odometer.isRight')}
                </Button>
                <Button size="xs" onClick={() => setCorrected(doubtedReading)}>
                  {t('trucks.odometer.correct')}
                </Button>
              </Group>
            )}
          </Group>
        </Alert>
      )}
      {corrected && <ReadingDialog truckId={id} reading={corrected} onClose={() => setCorrected(undefined)} />}
    </>
  );
}
