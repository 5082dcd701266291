import { useTranslation } from 'react-i18next';
import type { TruckRecord } from '#shared/schemas/records/trucks.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import classes from './truck-status.module.css';
import { warningsOf } from './warnings.ts';

type TruckStatusProps = {
  truck: TruckRecord;
  day: string;
  saysReady?: boolean;
  /** Only the most pressing warning, and how many more there are. */
  isBrief?: boolean;
};

/** Whether a truck may go out on a day. */
export function TruckStatus({ truck, day, saysReady, isBrief }: TruckStatusProps) {
  const { t } = useTranslation();
  if (truck.isRetired) return <ToneBadge tone="neutral">{t('trucks.retired')}</ToneBadge>;

  const warnings = warningsOf(truck, day, t);
  const shown = isBrief ? warnings.slice(0, 1) : warnings;
  const more = warnings.length - shown.length;
  const ready = saysReady && warnings.length === 0 && (
    <ToneBadge dot tone="success">
      {t('trucks.ready')}
    </ToneBadge>
  );
  return (
    <div className={classes.status}>
      <Slot name="truck.badge" truck={truck} whenSound={ready} />
      {shown.map(({ key, tone, text }) => (
        <ToneBadge key={key} tone={tone}>
          {more > 0 ? t('trucks.andMore', { warning: text, more }) : text}
        </ToneBadge>
      ))}
    </div>
  );
}
