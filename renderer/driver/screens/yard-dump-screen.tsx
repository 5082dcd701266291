import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { recall, remember } from '../device/remember.ts';
import { draftKeyOf, workOn, type YardLoad } from '../outbox/yard-dumps.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { CameraButton } from '../parts/camera.tsx';
import { Problem, Problems } from '../parts/fields.tsx';
import { PhotoPreview } from '../parts/photo-grid.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { draftName } from '../state/drafts.ts';
import { phone } from '../state/phone.ts';
import { ask } from '../state/question.ts';
import { recordDump, takeTicketPhotos } from '../state/yard-dumps.ts';
import { boxText } from '../stops/yard-dump-card.tsx';
import { doubtsQuestion, weightDoubts } from '../workflow/doubts.ts';
import { TicketFields } from '../workflow/ticket-fields.tsx';
import { blankTicket, hasWeight, loadText, readTicketLbs, ticketFields, type Ticket } from '../workflow/ticket.ts';
import { inUsualUnit, noteUnit, useShownTicket } from '../workflow/use-progress.ts';

export function YardDumpScreen({ load }: { load: YardLoad }) {
  const { t } = useTranslation();
  const { day, subjectWork } = phone.useState();
  const name = draftName(draftKeyOf(load));
  const [typed, setTyped] = useState(() => inUsualUnit(recall<{ ticket: Ticket }>(name)?.ticket ?? blankTicket));
  const [photoProblems, setPhotoProblems] = useState<string[]>([]);
  const [showsProblems, setShowsProblems] = useState(false);
  const plan = { dumpSiteId: null, dropOffSiteId: load.dumpSiteId, dropOffAddress: load.dumpAddress };
  const ticket = useShownTicket(typed, plan);
  const weight = readTicketLbs(ticket);
  const photos = workOn(load.uuid, 'yard-photo', subjectWork);

  function change(changed: Ticket) {
    if (changed.unit !== typed.unit) noteUnit(changed);
    setTyped(changed);
    remember(name, { ticket: changed });
  }

  async function save() {
    setShowsProblems(true);
    if (weight.problem || photos.length === 0) return;
    const doubts = weightDoubts(weight.value);
    if (doubts.length > 0 && !(await ask(doubtsQuestion(doubts)))) return;
    const fields = ticketFields(ticket, weight.value);
    await recordDump(load, fields, loadText(fields, day?.dumpSites ?? [], t));
  }

  const footer = (
    <>
      {load.status === 'waiting' && !hasWeight(ticket) && (
        <ActionButton className="button" onPress={() => recordDump(load, ticketFields(ticket), '')}>
          {t('driverYard.later')}
        </ActionButton>
      )}
      <ActionButton onPress={save}>{t('driver.ticket.save')}</ActionButton>
    </>
  );
  return (
    <Sheet
      title={t('driverYard.title', { id: load.id })}
      subtitle={[boxText(load, t), load.customerName].filter(Boolean).join(' · ')}
      footer={footer}
    >
      <p>{t('driver.ticket.hint')}</p>
      <CameraButton
        look={photos.length === 0 ? 'primary' : 'another'}
        onFiles={async (files) => setPhotoProblems(await takeTicketPhotos(load, files))}
      />
      <Problems texts={photoProblems} />
      {showsProblems && photos.length === 0 && <Problem text={t('validation.photoRequired')} />}
      {photos.length > 0 && (
        <ul className="photo-grid">
          {photos.map(({ key }) => (
            <li key={key}>
              <PhotoPreview photo={{ step: 'scale-ticket', entryKey: key }} />
            </li>
          ))}
        </ul>
      )}
      <TicketFields
        stop={plan}
        ticket={ticket}
        problem={showsProblems ? weight.problem : undefined}
        onChange={change}
      />
    </Sheet>
  );
}
