import { Alert, Button, Group } from '@mantine/core';
import { IconAlertTriangleFilled } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { onePerPart } from '#shared/rules/dispatch/inspections.ts';
import type { TruckCondition } from '#shared/schemas/dispatch/inspections.ts';

export function GroundedAlert({ conditions }: { conditions: TruckCondition[] }) {
  const { t } = useTranslation();
  const grounded = conditions.filter(({ isGrounded, isRetired }) => isGrounded && !isRetired);
  if (grounded.length === 0) return null;

  return (
    <Alert role="note" color="red" icon={<IconAlertTriangleFilled />} py="xs">
      <Group justify="space-between" gap="xs">
        <div>
          {grounded.map(({ truckId, unitNumber, defects }) => (
            <div key={`${truckId} ${unitNumber}`}>
              <b>{t('driverInspection.day.grounded', { number: unitNumber })}: </b>
              {onePerPart(defects)
                .filter(({ isUnsafe }) => isUnsafe)
                .map(({ part }) => t(`driverInspection.parts.${part}`))
                .join(', ')}
            </div>
          ))}
        </div>
        <Button component={Link} to="/inspections" size="xs" variant="default">
          {t('inspections.condition.see')}
        </Button>
      </Group>
    </Alert>
  );
}
