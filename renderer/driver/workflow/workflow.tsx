import { IconArrowLeft } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { boxFacts } from '#driver/boxes/box-draft.ts';
import { BoxFields } from '#driver/boxes/box-fields.tsx';
import { ExtrasScreen } from '#driver/charges/extras-screen.tsx';
import type { Stop } from '#driver/outbox/stops.ts';
import { ActionButton } from '#driver/parts/action-button.tsx';
import { Camera } from '#driver/parts/camera.tsx';
import { Problems } from '#driver/parts/fields.tsx';
import { photosFor } from '#driver/parts/photo-capture.tsx';
import { Sheet } from '#driver/parts/sheet.tsx';
import { useFormat } from '#driver/parts/use-format.ts';
import { completeJob } from '#driver/state/finish.ts';
import { phone } from '#driver/state/phone.ts';
import { ask } from '#driver/state/question.ts';
import { hideToast, showToast, toasts } from '#driver/state/toast.ts';
import { StopNews } from '#driver/stops/stop-parts.tsx';
import { readCompletion } from './completion.ts';
import { doubtsQuestion } from './doubts.ts';
import { FinalForm } from './final-form.tsx';
import { KeptPhoto } from './kept-photo.tsx';
import { StepDetails } from './step-details.tsx';
import { stepsOf } from './steps.ts';
import { loadText } from './ticket.ts';
import { useProgress } from './use-progress.ts';

export function Workflow({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const { timeZone, place, service } = useFormat();
  const { progress, update, isSaved, wasRestored } = useProgress(stop);
  const { typedTime } = progress;
  const [showsProblems, setShowsProblems] = useState(false);
  const [showsExtras, setShowsExtras] = useState(false);
  const [photoProblems, setPhotoProblems] = useState<string[]>([]);

  const steps = stepsOf(stop.type);
  const isDone = ({ id }: { id: string }) =>
    photosFor(stop, id).length > 0 || (id === 'dump-site' && progress.isTicketLater);
  // Never past a step with no photo: one may have been refused since, or dispatch may have changed the job's type.
  const firstMissing = steps.findIndex((each) => !isDone(each));
  const position = Math.min(progress.currentStep, firstMissing === -1 ? steps.length : firstMissing);
  const step = steps[position];
  const stepBefore = steps[position - 1];
  const phase = step?.phase ?? 'completion';

  const announceRestore = useEffectEvent(() => {
    // Back from an inspection report, whose Undo must stay.
    if (toasts.get().current?.undo) return;
    if (wasRestored && position > 0) showToast('info', t('driver.work.restored'), t(`driver.work.resumeFrom.${phase}`));
  });
  useEffect(() => announceRestore(), []);

  function goTo(currentStep: number, isTicketLater = progress.isTicketLater, isInYard = progress.isInYard) {
    hideToast();
    setPhotoProblems([]);
    update({ currentStep, isTicketLater, isInYard });
  }

  /** A step's first photo moves on. A driver who came back to a step stays, to see what was added. */
  function afterPhotos(problems: string[], takenFor: string) {
    setPhotoProblems(problems);
    if (problems.length > 0 || step?.id !== takenFor || isDone(step)) return;
    // The photo's toast would lie on the final form's fields.
    if (position === steps.length - 1) hideToast();
    update({ currentStep: position + 1 });
  }

  async function complete() {
    const { fields, isValid, doubts } = readCompletion(stop, progress, { typedTime, timeZone, now: new Date() });
    setShowsProblems(true);
    if (!isValid || (doubts.length > 0 && !(await ask(doubtsQuestion(doubts))))) return;
    const boxes = boxFacts(stop.type, fields, t).map((fact) => fact.join(': '));
    await completeJob(stop, fields, [...boxes, loadText(fields, phone.get().day?.dumpSites ?? [], t)]);
  }

  function closeExtras() {
    hideToast();
    setShowsExtras(false);
  }

  if (showsExtras) return <ExtrasScreen stop={stop} onDone={closeExtras} />;

  const footer = (
    <>
      {step && <Camera stop={stop} step={step.id} look={isDone(step) ? 'plain' : 'primary'} onTaken={afterPhotos} />}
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
    </>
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
          {t('stopNews.takenDetail')}
        </p>
      )}
      <div className="badges">
        <span className="badge" data-tone={stop.type}>
          {service(stop)}
        </span>
        {step?.phaseNumber && (
          <span className="badge" data-tone="info">
            {t('driver.work.phase', { number: step.phaseNumber })}
          </span>
        )}
        {isSaved && (
          <span className="badge" data-tone="success">
            {t('driver.work.progressSaved')}
          </span>
        )}
      </div>
      {stepBefore && <KeptPhoto stop={stop} step={stepBefore.id} onTaken={setPhotoProblems} />}
      <Problems texts={photoProblems} />
      {step ? (
        <>
          <div>
            <p className="muted">{t('driver.work.step', { number: position + 1, total: steps.length })}</p>
            <h2>{t(`common.photoSteps.${step.id}`)}</h2>
            <p>{t(`driver.steps.${step.id}`)}</p>
          </div>
          {phase !== 'start' && (
            <BoxFields stop={stop} draft={progress.boxes} step={step.id} onChange={(boxes) => update({ boxes })} />
          )}
          <StepDetails
            stop={stop}
            step={step}
            onOpenExtras={() => setShowsExtras(true)}
            onTicketLater={(isInYard) => goTo(position + 1, true, isInYard)}
          />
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
