import { Alert, Button, Group, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RentRecord } from '#shared/schemas/money/rents.ts';
import { useCan } from '#office/lib/session.ts';
import { EndRentDialog } from './end-rent-dialog.tsx';

type EndOffersProps = { rents: RentRecord[]; text: (rent: RentRecord) => ReactNode; title?: string };

/** Rents that run on without a box, each with the button that ends it. */
export function EndOffers({ rents, text, title }: EndOffersProps) {
  const { t } = useTranslation();
  const canEnd = useCan()('billing.manage');
  const [ending, setEnding] = useState<RentRecord>();
  return (
    <>
      {rents.length > 0 && (
        <Alert role="note" color="yellow" py={6} title={title}>
          <Stack gap={6}>
            {rents.map((rent) => (
              <Group key={rent.id} justify="space-between" gap="xs">
                <span style={{ flex: '1 1 14rem' }}>
                  {text(rent)} {!canEnd && t('rents.officeEnds')}
                </span>
                {canEnd && (
                  <Button size="xs" variant="default" onClick={() => setEnding(rent)}>
                    {t('rents.end')}
                  </Button>
                )}
              </Group>
            ))}
          </Stack>
        </Alert>
      )}
      {ending && <EndRentDialog rent={ending} onClose={() => setEnding(undefined)} />}
    </>
  );
}
