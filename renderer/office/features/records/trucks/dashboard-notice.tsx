import { Alert, Anchor } from '@mantine/core';
import { IconTruck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useToday } from '#office/lib/use-format.ts';
import { truckPath, useTrucks } from './queries.ts';
import { warningsOf } from './warnings.ts';

const MOST_SHOWN = 3;

export default function DashboardNotice() {
  const { t } = useTranslation();
  const today = useToday();
  const troubled = useTrucks()
    .map((truck) => {
      const warnings = warningsOf(truck, today, t);
      return { truck, warnings, isOverdue: warnings.some(({ tone }) => tone === 'danger') };
    })
    .filter(({ warnings }) => warnings.length > 0)
    .toSorted((first, second) => Number(second.isOverdue) - Number(first.isOverdue));
  if (!troubled[0]) return null;

  const link = (to: string, text: string) => (
    <Anchor component={Link} to={to} inherit c="inherit" fw={600} underline="always">
      {text}
    </Anchor>
  );
  return (
    <Alert role="note" color={troubled[0].isOverdue ? 'red' : 'yellow'} icon={<IconTruck />} py="xs">
      {troubled.slice(0, MOST_SHOWN).map(({ truck: { id, number }, warnings }) => (
        <div key={id}>
          {link(truckPath(id), t('trucks.named', { number }))}: {warnings.map(({ text }) => text).join(' · ')}
        </div>
      ))}
      {troubled.length > MOST_SHOWN && link('/trucks', t('trucks.more', { count: troubled.length - MOST_SHOWN }))}
    </Alert>
  );
}
