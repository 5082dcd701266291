import { recall } from '../device/remember.ts';
import { draftName } from './drafts.ts';

type Draft = {
  collected?: string;
  notes?: string;
  ticket?: { weight: string; gross: string; scaleTicketNumber: string };
  dryRun?: { notes: string };
  boxes?: Record<string, string | undefined>;
  isInYard?: boolean;
};

/** The form of that job, if any, which holds something that the driver has typed and not sent. */
export function formWithTyping(jobUuid: string) {
  const { collected, notes, ticket, dryRun } = recall<Draft>(draftName(jobUuid)) ?? {};
  const typed = [collected, notes, ticket?.weight, ticket?.gross, ticket?.scaleTicketNumber];
  if (typed.some((text) => text?.trim())) return 'work';
  return dryRun?.notes.trim() ? 'dry-run' : undefined;
}

/** Also what the driver has said of its boxes, which a desk that finishes the job can only guess. */
export function hasTyping(jobUuid: string) {
  const { boxes = {}, isInYard = false } = recall<Draft>(draftName(jobUuid)) ?? {};
  return formWithTyping(jobUuid) !== undefined || isInYard || Object.values(boxes).some(Boolean);
}
