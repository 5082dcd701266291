// A count that is under way. It is stored at each box, as a draft, so that a killed app and a rescue file both keep it.
import { t } from 'i18next';
import { DAY_MS } from '#shared/values/durations.ts';
import { checkedWork } from '#common/field-requests.ts';
import { newUuid } from '#common/new-uuid.ts';
import { isSameNumber } from '../boxes/known-boxes.ts';
import { recall, remember } from '../device/remember.ts';
import { draftName } from '../state/drafts.ts';
import { phone } from '../state/phone.ts';
import { recordAbout } from '../state/record-about.ts';
import { showToast } from '../state/toast.ts';

/** `numbers` has the latest first. The walk ends at the last of them, however late the driver taps Finish. */
export type Walk = { uuid: string; startedAt: string; lastSeenAt: string; numbers: string[] };

const name = () => draftName('yard-count');

/** An app that was killed as it finished a count still has its draft. */
export function readWalk() {
  const walk = recall<Walk>(name());
  return walk && !phone.get().subjectWork.some(({ subject }) => subject?.id === walk.uuid) ? walk : null;
}

/** False, after telling the driver, when the phone could not store it. */
export function keepWalk(walk: Walk | null) {
  if (remember(name(), walk?.numbers.length ? walk : null)) return true;
  showToast('danger', t('driver.notSaved.storageFailed'));
  return false;
}

/** A count says nothing of a box that has moved since it began, so one that was forgotten would hide what is missing. */
export const isStale = ({ startedAt }: Walk) => Date.now() - Date.parse(startedAt) > DAY_MS;

export const hasNumber = (walk: Walk | null, number: string) =>
  walk?.numbers.some((seen) => isSameNumber(seen, number)) ?? false;

export function withNumber(walk: Walk | null, number: string): Walk {
  const now = new Date().toISOString();
  return { uuid: newUuid(), startedAt: now, ...walk, lastSeenAt: now, numbers: [number, ...(walk?.numbers ?? [])] };
}

export async function finishWalk({ uuid, startedAt, lastSeenAt, numbers }: Walk) {
  const subject = {
    type: 'yard-count',
    id: uuid,
    label: t('driverBoxes.count.boxes', { count: numbers.length }),
  } as const;
  const work = checkedWork('yard-count', { uuid, startedAt, occurredAt: lastSeenAt, numbers: numbers.join('\n') });
  return (await recordAbout(subject, work)) !== null && keepWalk(null);
}
