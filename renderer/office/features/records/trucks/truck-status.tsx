import { useTranslation } from 'react-i18next';
import type { TruckRecord } from '#shared/schemas/records/trucks.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import classes from './truck-status.module.css';
import { warningsOf } from './warnings.ts';

type TruckStatusProps = { truck: TruckRecord; day: string; saysReady?: boolean };

/** Whether a truck may go out on a day. */
export function TruckStatus({ truck, day, saysReady }: TruckStatusProps) {
  const { t } = useTranslation();
  if (truck.isRetired) return <ToneBadge tone="neutral">{t('trucks.retired')}</ToneBadge>;

  return (
    <div className={classes.status}>
      <Slot name="truck.badge" truck={truck} />
      {warningsOf(truck, day, t).map(({ key, tone, text }) => (
        <ToneBadge key={key} tone={tone}>
          {text}
        </ToneBadge>
      ))}
      {saysReady && (
        <span className={classes.ready}>
          <ToneBadge dot tone="success">
            {t('trucks.ready')}
          </ToneBadge>
        </span>
      )}
    </div>
  );
}
