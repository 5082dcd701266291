// A report that is being filled in, kept through a closed screen or a killed app.
import { HOUR_MS } from '#shared/values/durations.ts';
import type { Part } from '#shared/values/inspection-parts.ts';
import { newUuid } from '#common/new-uuid.ts';
import { recall, remember } from '../device/remember.ts';
import { draftName } from '../state/drafts.ts';
import { phone } from '../state/phone.ts';

const FRESH_MS = 8 * HOUR_MS;

/** `isUnsafe` has no default: the driver must say. */
export type DraftDefect = { part: Part; note: string; isUnsafe: boolean | null };

export type Draft = {
  uuid: string;
  startedAtMs: number;
  /** Null follows the day's truck. */
  truckUuid: string | null;
  /** The inspection job that it was begun in, whose photos go with it. */
  jobUuid?: string;
  odometer: string;
  defects: DraftDefect[];
  isAllChecked: boolean;
  signature: string;
};

export const blankDraft = (): Draft => ({
  uuid: newUuid(),
  startedAtMs: Date.now(),
  truckUuid: null,
  odometer: '',
  defects: [],
  isAllChecked: false,
  signature: '',
});

/** There is one, wherever it was begun: an inspection job may be completed or taken away before it is sent. */
const name = () => draftName('inspection');

export const keepDraft = (draft: Draft | null) => remember(name(), draft);

export function readDraft() {
  const kept = recall<Draft>(name());
  // The app may have been killed between storing the report and putting its form away.
  if (!kept || phone.get().subjectWork.some(({ fields }) => fields.uuid === kept.uuid)) return blankDraft();
  if (Date.now() - kept.startedAtMs < FRESH_MS) return kept;
  // Yesterday's check and signature say nothing of today, but a defect is still there.
  const { defects, truckUuid } = kept;
  return defects.length > 0 ? { ...blankDraft(), defects, truckUuid } : blankDraft();
}

/** Undefined if it is not a number of miles. Blank is allowed, since an odometer can be broken. */
export function readMiles(typed: string) {
  const digits = typed.replace(/[,\s]/g, '').replace(/\.\d?$/, '');
  return /^\d{0,7}$/.test(digits) ? digits : undefined;
}
