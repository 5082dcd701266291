import { IconCheck, IconSignature } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { HOUR_MS } from '#shared/values/durations.ts';
import type { Stop } from '../outbox/stops.ts';
import { clock } from '../state/clock.ts';
import { phone } from '../state/phone.ts';
import { askForSignature } from './signing.ts';

/** Later than this, the truck is no longer at the site. */
const AFTER_FINISHING_MS = 12 * HOUR_MS;

export function SignButton({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const { day } = phone.useState();
  const { now } = clock.useState();
  const finishedAt = stop.completionTime ?? stop.cancelledTime;
  const isLongOver = finishedAt !== null && now.getTime() - Date.parse(finishedAt) > AFTER_FINISHING_MS;
  if (!day?.signatureTerms || stop.type === 'inspection' || isLongOver) return null;

  return (
    <button type="button" className="button" onClick={() => askForSignature(stop, day)}>
      {stop.signedBy ? <IconCheck /> : <IconSignature />}
      {stop.signedBy ? t('driverProof.signAgain', { name: stop.signedBy }) : t('driverProof.open')}
    </button>
  );
}
