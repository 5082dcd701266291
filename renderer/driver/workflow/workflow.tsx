import { IconArrowLeft } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { photoPhases, type PhotoStep } from '#shared/rules/work/photo-steps.ts';
import { weightRule, type JobType } from '#shared/values/job-kinds.ts';
import { ExtrasScreen } from '#driver/charges/extras-screen.tsx';
import type { Stop } from '#driver/outbox/stops.ts';
import { suggestedDump } from '#driver/outbox/suggested-dump.ts';
import { ActionButton } from '#driver/parts/action-button.tsx';
import { PhotoCapture, photosFor } from '#driver/parts/photo-capture.tsx';
import { Sheet } from '#driver/parts/sheet.tsx';
import { useFormat } from '#driver/parts/use-format.ts';
import { completeJob } from '#driver/state/actions.ts';
import { phone } from '#driver/state/phone.ts';
import { ask } from '#driver/state/question.ts';
import { goToNextStop } from '#driver/state/route.ts';
import { hideToast, showToast } from '#driver/state/toast.ts';
import { Facts, MapsLink, notesOf, StopNews } from '#driver/stops/stop-parts.tsx';
import { readCompletion } from './completion.ts';
import { doubtsQuestion } from './doubts.ts';
import { FinalForm } from './final-form.tsx';
import { useProgress } from './use-progress.ts';

const phaseNames = ['start', 'jobsite', 'completion'] as const;

/** A job's photo steps in one row. An inspection's single sequence counts as its completion. */
function stepsOf(type: JobType) {
  const phases = photoPhases[type];
  return phases.flatMap((steps, phaseIndex) =>
    steps.map((id, index) => ({
      id,
      phase: phaseNames.at(phaseIndex - phases.length) ?? 'completion',
      phaseNumber: phases.length > 1 ? phaseIndex + 1 : null,
      // The job site's phase ends with the drive to the dump, which a job with no load does not make.
      endsPhase: index === steps.length - 1 && (phaseIndex !== 1 || weightRule(type) === 'required'),
    })),
  );
}

/** Where the truck has to drive for a step, if anywhere. */
function addressOf(step: PhotoStep, stop: Stop) {
  if (step === 'arrival') return stop.serviceAddress;
  if (step === 'relocate-placement') return stop.dropOffAddress;
  if (step !== 'dump-site') return null;
  return suggestedDump(stop, phone.get().day?.dumpSites ?? [])?.address ?? stop.dropOffAddress;
}

export function Workflow({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const { timeZone, place } = useFormat();
  const { progress, update, isSaved, wasRestored, clear } = useProgress(stop);
  const { typedTime } = progress;
  const [showsProblems, setShowsProblems] = useState(false);
  const [showsExtras, setShowsExtras] = useState(false);

  const steps = stepsOf(stop.type);
  const isDone = ({ id }: { id: string }) =>
    photosFor(stop, id).length > 0 || (id === 'dump-site' && progress.isTicketLater);
  // Never past a step with no photo: one may have been refused since, or dispatch may have changed the job's type.
  const firstMissing = steps.findIndex((each) => !isDone(each));
  const position = Math.min(progress.currentStep, firstMissing === -1 ? steps.length : firstMissing);
  const step = steps[position];
  const phase = step?.phase ?? 'completion';

  const announceRestore = useEffectEvent(() => {
    if (wasRestored && position > 0) showToast('info', t('driver.work.restored'), t(`driver.work.resumeFrom.${phase}`));
  });
  useEffect(() => announceRestore(), []);

  function goTo(currentStep: number, isTicketLater = progress.isTicketLater) {
    hideToast();
    update({ currentStep, isTicketLater });
  }

  async function complete() {
    const { fields, isValid, doubts } = readCompletion(stop, progress, { typedTime, timeZone, now: new Date() });
    setShowsProblems(true);
    if (!isValid || (doubts.length > 0 && !(await ask(doubtsQuestion(doubts))))) return;
    if (!(await completeJob(stop, fields))) return;
    clear();
    goToNextStop();
  }

  function closeExtras() {
    hideToast();
    setShowsExtras(false);
  }

  if (showsExtras) return <ExtrasScreen stop={stop} onDone={closeExtras} />;

  const footer = (
    <div className="next-action">
      {position > 0 && (
        <button
          type="button"
          className="button square"
          aria-label={t('driver.work.back')}
          onClick={() => goTo(position - 1, false)}
        >
          <IconArrowLeft />
        </button>
      )}
      {step ? (
        <button type="button" className="button primary" disabled={!isDone(step)} onClick={() => goTo(position + 1)}>
          {step.endsPhase ? t(`driver.work.endPhase.${phase}`) : t('driver.work.next')}
        </button>
      ) : (
        <ActionButton onPress={complete}>{t('driver.stop.complete')}</ActionButton>
      )}
    </div>
  );

  return (
    <Sheet
      title={t(`driver.work.title.${phase}`, { id: stop.id })}
      subtitle={place(stop)}
      step={position}
      footer={footer}
    >
      {stop.news === 'changed' && <StopNews stop={stop} />}
      {stop.news === 'withdrawn' && (
        <p className="notice" data-tone="danger">
          {t('driver.news.withdrawnDetail')}
        </p>
      )}
      <div className="badges">
        <span className="badge" data-tone={stop.type}>
          {t(`common.jobTypes.${stop.type}`)}
        </span>
        {step && (
          <span className="badge" data-tone="info">
            {step.phaseNumber
              ? t('driver.work.phase', { number: step.phaseNumber })
              : t('driver.work.step', { number: position + 1, total: steps.length })}
          </span>
        )}
        {isSaved && (
          <span className="badge" data-tone="success">
            {t('driver.work.progressSaved')}
          </span>
        )}
      </div>
      {step ? (
        <>
          <div>
            <h2>{t(`common.photoSteps.${step.id}`)}</h2>
            <p>{t(`driver.steps.${step.id}`)}</p>
          </div>
          <PhotoCapture key={step.id} stop={stop} step={step.id} />
          {phase !== 'completion' && <Facts facts={notesOf(stop, t)} />}
          <MapsLink address={addressOf(step.id, stop)} />
          {step.id === 'dump-site' && (
            <button type="button" className="button" onClick={() => goTo(position + 1, true)}>
              {t('driver.ticket.later')}
            </button>
          )}
        </>
      ) : (
        <FinalForm
          stop={stop}
          draft={progress}
          onChange={update}
          typedTime={typedTime}
          onTimeChange={(time) => update({ typedTime: time || null })}
          showsProblems={showsProblems}
          onOpenExtras={() => setShowsExtras(true)}
        />
      )}
    </Sheet>
  );
}
