// What the driver has typed about a job, which stays on the phone until the job is finished.
import { recall, remember } from '../device/remember.ts';
import { phone } from './phone.ts';

/** Drafts are remembered as `progress.<driver's id>.<job's uuid>`. */
export const DRAFTS = 'progress.';

export const draftName = (jobUuid: string) => `${DRAFTS}${phone.get().driver?.id}.${jobUuid}`;

const shelfName = () => `finished.${phone.get().driver?.id}`;
const readShelf = () => recall<Record<string, unknown>>(shelfName()) ?? {};

/** Puts a finished job's form away, to be had back for as long as the job's work has not left the phone. */
export function shelveDraft(jobUuid: string) {
  const { unsent } = phone.get();
  const kept = Object.entries(readShelf()).filter(([uuid]) => unsent.some((entry) => entry.jobUuid === uuid));
  const draft = recall(draftName(jobUuid));
  remember(draftName(jobUuid), null);
  remember(shelfName(), { ...Object.fromEntries(kept), [jobUuid]: draft });
}

/** An app that was killed before it put the form away still has it in its place, and nothing on the shelf. */
export function restoreDraft(jobUuid: string) {
  const { [jobUuid]: draft, ...others } = readShelf();
  remember(shelfName(), others);
  if (draft) remember(draftName(jobUuid), draft);
}
