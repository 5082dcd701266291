import { IconAlertTriangle, IconChevronRight, IconSignature, IconTruck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../parts/use-format.ts';
import { phone } from '../state/phone.ts';
import { openScreen } from '../state/route.ts';
import { hasSafetyDefect, reportIn } from './condition.ts';
import { readDraft } from './draft.ts';
import { useTrucks, type Truck } from './use-trucks.ts';

function useUnsentGroundings() {
  const { unsent, syncProblem } = phone.useState();
  const isStuck = (entry: (typeof unsent)[number]) => syncProblem !== null || entry.state === 'parked';
  return unsent
    .filter((entry) => entry.kind === 'inspection' && isStuck(entry) && hasSafetyDefect(reportIn(entry)))
    .map(({ subject }) => subject?.id);
}

export function GroundedNotice({ truck }: { truck: Truck }) {
  const { t } = useTranslation();
  const isUntold = useUnsentGroundings().includes(truck.uuid);
  const parts = truck.defects.filter(({ isUnsafe }) => isUnsafe).map(({ part }) => t(`driverInspection.parts.${part}`));
  return (
    <div className="notice grounded" data-tone="danger" role="alert">
      <IconAlertTriangle />
      <span>
        <strong>{t('driverInspection.day.grounded', { number: truck.number })}</strong>
        {parts.length > 0 && <small>{parts.join(', ')}</small>}
        <small>{t(`driverInspection.day.${isUntold ? 'notSent' : 'callOffice'}`)}</small>
      </span>
    </div>
  );
}

/** On the day screen, for a company with trucks. */
export function TruckNotices() {
  const { t } = useTranslation();
  const format = useFormat();
  const { trucks, mine } = useTrucks();
  const untold = useUnsentGroundings();
  if (trucks.length === 0) return null;

  const grounded = trucks.filter((truck) => truck.isGrounded && (truck === mine || untold.includes(truck.uuid)));
  const draftedParts = readDraft().defects.map(({ part }) => t(`driverInspection.parts.${part}`));
  return (
    <>
      {grounded.map((truck) => (
        <GroundedNotice key={truck.uuid} truck={truck} />
      ))}
      {draftedParts.length > 0 && (
        <button type="button" className="notice" data-tone="caution" onClick={() => openScreen('inspection')}>
          <IconAlertTriangle />
          <span>
            <strong>{t('driverInspection.day.unfinished')}</strong>
            <small>{draftedParts.join(', ')}</small>
          </span>
          <IconChevronRight />
        </button>
      )}
      {mine && mine.toReview.length > 0 && (
        <button type="button" className="notice" data-tone="caution" onClick={() => openScreen('review')}>
          <IconSignature />
          <span>
            <strong>{t('driverInspection.day.toReview', { number: mine.number })}</strong>
            <small>{t('driverInspection.day.toReviewHint')}</small>
          </span>
          <IconChevronRight />
        </button>
      )}
      <button
        type="button"
        className="notice"
        data-tone="neutral"
        onClick={() => openScreen(mine?.last ? 'truck' : 'inspection')}
      >
        <IconTruck />
        <span>
          <strong>
            {mine ? t('driverInspection.day.buttonFor', { number: mine.number }) : t('driverInspection.day.button')}
          </strong>
          {mine?.last && (
            <small>{`${t('driverInspection.last.title')}: ${format.instant(mine.last.reportedAt)}`}</small>
          )}
        </span>
        <IconChevronRight />
      </button>
    </>
  );
}
