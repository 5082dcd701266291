import { recall } from '../device/remember.ts';
import { draftName } from './drafts.ts';

type Draft = {
  collected?: string;
  notes?: string;
  ticket?: { weight: string; gross: string; scaleTicketNumber: string };
  dryRun?: { notes: string };
  boxes?: Record<string, string | undefined>;
  isInYard?: boolean;
  /** Of a yard count. */
  numbers?: string[];
  /** Of a truck's report. */
  defects?: unknown[];
};

function typedForm({ collected, notes, ticket, dryRun }: Draft) {
  const typed = [collected, notes, ticket?.weight, ticket?.gross, ticket?.scaleTicketNumber];
  if (typed.some((text) => text?.trim())) return 'work';
  return dryRun?.notes.trim() ? 'dry-run' : undefined;
}

/** The form of that job, if any, which holds something that the driver has typed and not sent. */
export const formWithTyping = (jobUuid: string) => typedForm(recall<Draft>(draftName(jobUuid)) ?? {});

/** For a draft of any kind. What a driver has said of a job's boxes counts, since a desk can only guess it. */
export function holdsWork(name: string) {
  const draft = recall<Draft>(name) ?? {};
  const { boxes = {}, isInYard, numbers = [], defects = [] } = draft;
  return [typedForm(draft), isInYard, ...Object.values(boxes), ...numbers, ...defects].some(Boolean);
}

export const hasTyping = (jobUuid: string) => holdsWork(draftName(jobUuid));
