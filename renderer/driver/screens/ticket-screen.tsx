import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Stop } from '../outbox/stops.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Problem } from '../parts/fields.tsx';
import { PhotoCapture, photosFor } from '../parts/photo-capture.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { useFormat } from '../parts/use-format.ts';
import { addScaleTicket } from '../state/actions.ts';
import { ask } from '../state/question.ts';
import { closeScreen } from '../state/route.ts';
import { doubtsQuestion, weightDoubts } from '../workflow/doubts.ts';
import { TicketFields } from '../workflow/ticket-fields.tsx';
import { readTicketLbs, ticketFields } from '../workflow/ticket.ts';
import { useProgress } from '../workflow/use-progress.ts';

/** For a box that waited in the yard and was dumped after its job was completed. */
export function TicketScreen({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const { progress, update, clear } = useProgress(stop);
  const [showsProblems, setShowsProblems] = useState(false);
  const weight = readTicketLbs(progress.ticket);
  const photos = [...photosFor(stop, 'dump-site'), ...photosFor(stop, 'scale-ticket')];

  async function save() {
    setShowsProblems(true);
    if (weight.problem || photos.length === 0) return;
    const doubts = weightDoubts(weight.value);
    if (doubts.length > 0 && !(await ask(doubtsQuestion(doubts)))) return;
    if (!(await addScaleTicket(stop, ticketFields(progress.ticket, weight.value)))) return;
    clear();
    closeScreen();
  }

  const footer = <ActionButton onPress={save}>{t('driver.ticket.save')}</ActionButton>;
  return (
    <Sheet title={t('driver.ticket.title', { id: stop.id })} subtitle={useFormat().place(stop)} footer={footer}>
      <p>{t('driver.ticket.hint')}</p>
      <PhotoCapture stop={stop} step="scale-ticket" photos={photos} />
      {showsProblems && photos.length === 0 && <Problem text={t('validation.photoRequired')} />}
      <TicketFields
        stop={stop}
        ticket={progress.ticket}
        problem={showsProblems ? weight.problem : undefined}
        onChange={(ticket) => update({ ticket })}
      />
    </Sheet>
  );
}
