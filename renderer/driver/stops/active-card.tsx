import { IconCheck, IconPhoto } from '@tabler/icons-react';
import { useRef, type MouseEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { EXTRA_PHOTO_STEP } from '#shared/rules/work/photo-steps.ts';
import { dayOf } from '#shared/values/dates.ts';
import { formatAmount } from '#shared/values/money.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { useBoxToTake } from '../boxes/use-box-to-take.ts';
import { ChargeButtons } from '../charges/charge-buttons.tsx';
import type { Stop } from '../outbox/stops.ts';
import { suggestedDump } from '../outbox/suggested-dump.ts';
import { Camera } from '../parts/camera.tsx';
import { useFormat } from '../parts/use-format.ts';
import { startJob } from '../state/actions.ts';
import { phone } from '../state/phone.ts';
import { ask } from '../state/question.ts';
import { openScreen } from '../state/route.ts';
import { Facts, MapsLink, materialsOf, notesOf, StopHeading, StopNews } from './stop-parts.tsx';
import { CallLink, DryRunButton, useCollectText } from './stop-tools.tsx';
import { UndoStartButton } from './undo-buttons.tsx';

export function ActiveCard({ stop, isNext }: { stop: Stop; isNext: boolean }) {
  const { t } = useTranslation();
  const format = useFormat();
  const isDue = format.isDue(stop);
  const isStarting = useRef(false);
  const isStarted = stop.status === 'in-progress';
  const canStart = !isStarted && stop.news !== 'withdrawn';
  const nextAction = isNext ? 'button primary' : 'button strong';

  async function start() {
    if (isStarting.current) return;
    isStarting.current = true;
    const lines = [t('driver.stop.early.message', { day: format.day(dayOf(stop.scheduledDate)) })];
    if (isDue || (await ask({ title: t('driver.stop.early.title'), lines, yes: t('driver.stop.early.yes') }))) {
      await startJob(stop);
    }
    isStarting.current = false;
  }

  /** A tap on the address or the details is meant for them: to look the place up, or to copy a gate code. */
  function startFromCard({ target }: MouseEvent) {
    const isOnCard = target instanceof Element && !target.closest('a, button, label, .notice, .address, .facts');
    if (canStart && isDue && isOnCard) void start();
  }

  return (
    <article
      className="card stack"
      aria-label={t('driver.stop.number', { id: stop.id })}
      data-news={stop.news}
      onClick={startFromCard}
    >
      <StopNews stop={stop} />
      <StopHeading stop={stop} />
      <StopFacts stop={stop} />
      <div className="badges">
        <span className="badge" data-tone="neutral">
          {t('driver.stop.photosRequired')}
        </span>
        <span className="muted">{t('driver.stop.photoCount', { count: stop.photos.length })}</span>
      </div>

      <div className="next-action">
        {canStart && (
          <button type="button" className={nextAction} onClick={start}>
            {t('driver.stop.start')}
          </button>
        )}
        {isStarted && (
          <>
            <button type="button" className={nextAction} onClick={() => openScreen('work', stop.uuid)}>
              {t('driver.stop.complete')}
            </button>
            <Camera stop={stop} step={EXTRA_PHOTO_STEP} look="square" />
          </>
        )}
      </div>

      <div className="tools">
        <MapsLink address={stop.serviceAddress} />
        <CallLink stop={stop} />
        {isStarted && (
          <button type="button" className="button" onClick={() => openScreen('photos', stop.uuid)}>
            <IconPhoto />
            {t('driver.stop.photos')}
          </button>
        )}
        {!isStarted && (
          <button type="button" className="button" onClick={() => openScreen('work', stop.uuid)}>
            <IconCheck />
            {t('driver.stop.completeUnstarted')}
          </button>
        )}
        <DryRunButton stop={stop} />
        <UndoStartButton stop={stop} />
      </div>
      <ChargeButtons stop={stop} />
    </article>
  );
}

function StopFacts({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const format = useFormat();
  const dumpSites = phone.useState().day?.dumpSites ?? [];
  const dumpSite = dumpSites.find((site) => site.id === stop.dropOffSiteId);
  const { contactName, contactPhone } = stop.site ?? {};
  const collect = useCollectText(stop);
  const boxToTake = useBoxToTake(stop);

  return (
    <Facts
      facts={[
        [t('driver.stop.time'), format.scheduledTime(stop)],
        [t('driverBoxes.toTake'), boxToTake],
        [t('driver.stop.collect'), collect],
        [t('driver.charges.prepaid'), collect !== undefined && stop.prepaid && formatAmount(stop.prepaid)],
        ...materialsOf(stop, t),
        [t('driver.stop.takeAway'), stop.pickupSize !== stop.dumpsterSize && stop.pickupSize],
        [
          t('driver.stop.dropOff'),
          [dumpSite?.name, stop.dropOffAddress ?? dumpSite?.address].filter(Boolean).join(', '),
        ],
        [t('driver.stop.suggestedDump'), suggestedDump(stop, dumpSites)?.name],
        [t('driver.stop.extras'), stop.extras?.map(format.extra).join('\n')],
        [t('driver.stop.po'), stop.poNumber],
        [
          t('driver.stop.contact'),
          [contactName, contactPhone && formatPhone(contactPhone)].filter(Boolean).join(' · '),
        ],
        ...notesOf(stop, t),
      ]}
    />
  );
}
