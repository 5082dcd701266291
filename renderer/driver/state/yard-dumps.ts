import { t } from 'i18next';
import { mayEndInYard } from '#shared/rules/dispatch/yard-loads.ts';
import { checkedWork, type FieldsOf } from '#common/field-requests.ts';
import { preparePhoto } from '../device/prepare-photo.ts';
import { forgetWithdrawnDump } from '../outbox/day.ts';
import type { Stop } from '../outbox/stops.ts';
import { draftKeyOf, type YardLoad } from '../outbox/yard-dumps.ts';
import { restoreDraft, shelveDraft } from './drafts.ts';
import { database, phone, showStoredWork } from './phone.ts';
import { recordAbout } from './record-about.ts';
import { goToNextStop, openScreen } from './route.ts';
import { dropIfNeverSent } from './take-back.ts';
import { showToast } from './toast.ts';
import { hasTyping } from './typing.ts';

/** The server lists a driver's yard dumps, if only as none, from the company's first on. */
export function mayLeaveInYard({ type }: Stop) {
  const { day } = phone.get();
  return mayEndInYard(type) && Boolean(day?.hasBoxNumbers ?? day?.yardDumps);
}

const subjectOf = ({ id, uuid }: YardLoad) => ({
  type: 'load' as const,
  id: uuid,
  label: t('driver.stop.number', { id }),
});

/** If a restore loses the job, or that the load was given to this driver, these let the office keep the ticket. */
const originOf = (load: YardLoad) => ({
  jobSummary: [`#${load.id}`, load.customerName].filter(Boolean).join(' · ').slice(0, 300),
  dataEpoch: load.loadedInEpoch ?? '',
});

/** Returns why each file that was not kept was not. */
export async function takeTicketPhotos(load: YardLoad, files: File[]) {
  const problems: string[] = [];
  for (const file of files) {
    const photo = await preparePhoto(file);
    if (typeof photo === 'string') problems.push(`${file.name}: ${photo}`);
    else if (!(await recordAbout(subjectOf(load), checkedWork('yard-photo', originOf(load)), { photo }))) {
      problems.push(t('driver.photos.notSaved'));
    }
  }
  return problems;
}

/** Like a job's ending, it is held while its Undo shows, and `readBack` lets the driver see a wrong weight. */
export async function recordDump(load: YardLoad, ticket: FieldsOf<'yard-dump'>, readBack: string) {
  let release: (() => void) | undefined;
  const heldUntil = new Promise<void>((resolve) => (release = resolve));
  const dump = checkedWork('yard-dump', { ...ticket, ...originOf(load) });
  const key = await recordAbout(subjectOf(load), dump, { heldUntil });
  if (!key) return;
  // A ticket that comes later starts from the dump that was chosen now.
  if (ticket.weightLbs) shelveDraft(draftKeyOf(load));
  goToNextStop();

  const undo = async () => {
    if (!(await dropIfNeverSent(key))) {
      return showToast('danger', t('driver.undo.tooLate'), t('driver.undo.tooLateDetail'));
    }
    restoreDraft(draftKeyOf(load));
    return openScreen('yard-dump', load.uuid);
  };
  const detail = [readBack, t('driver.toast.savedOnPhone')].filter(Boolean).join('\n');
  showToast('success', t('driverYard.done'), detail, { run: undo, onOver: () => release?.() });
}

export async function noteWithdrawn(load: YardLoad) {
  // The load would leave the phone, and take its ticket with it.
  if (hasTyping(draftKeyOf(load))) {
    openScreen('yard-dump', load.uuid);
    showToast('info', t('driver.lateWork.unsent'), t('driverYard.unsentDetail'));
    return;
  }
  const { driver } = phone.get();
  if (driver) await forgetWithdrawnDump(database, driver.id, load.uuid);
  await showStoredWork();
}
