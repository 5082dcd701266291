import type { TFunction } from 'i18next';
import { isTicketMissing, type JobType } from '../../values/job-kinds.ts';

/** Each type's required photos, by phase: start, job site, completion. An inspection is one sequence. */
export const photoPhases = {
  'drop-off': [['arrival'], ['container-placement'], ['delivery-complete']],
  pickup: [['arrival'], ['before-pickup'], ['dump-site']],
  exchange: [['arrival'], ['old-container', 'new-container'], ['dump-site']],
  'live-load': [['arrival'], ['before-loading', 'loading'], ['loading-complete']],
  'dump-and-return': [['arrival'], ['container-pickup'], ['dump-site']],
  relocate: [['arrival'], ['relocate-pickup', 'relocate-placement'], ['relocation-complete']],
  inspection: [['odometer', 'def-gauge', 'truck-front', 'truck-right', 'truck-back', 'truck-left', 'driver-log']],
} as const satisfies Record<JobType, readonly (readonly string[])[]>;

/** `extra` shows what an extra is charged for, such as a mattress in the load. */
const looseSteps = ['dry-run', 'scale-ticket', 'documentation', 'extra'] as const;

export type PhotoStep = (typeof photoPhases)[JobType][number][number] | (typeof looseSteps)[number];

export const photoStepsOf = (type: JobType): PhotoStep[] => photoPhases[type].flat();

/** The step of a photo taken outside the guided steps. */
export const EXTRA_PHOTO_STEP = 'Mobile Photo';

/** A finished job's photos are its proof, but a ticket may be photographed again until its weight is in. */
export const isAwaitedTicket = (job: Parameters<typeof isTicketMissing>[0], step: string) =>
  isTicketMissing(job) && (step === 'dump-site' || step === 'scale-ticket');

const knownSteps = new Set<string>([...Object.values(photoPhases).flat(2), ...looseSteps]);

/** A known step has a text under `common.photoSteps`. Any other is kept and shown as it was given. */
export const isKnownStep = (step: string): step is PhotoStep => knownSteps.has(step);

export function stepLabel(step: string, t: TFunction) {
  if (step === EXTRA_PHOTO_STEP) return t('photos.extra');
  return isKnownStep(step) ? t(`common.photoSteps.${step}`) : step;
}
