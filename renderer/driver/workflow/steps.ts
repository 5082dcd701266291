import { photoPhases, type PhotoStep } from '#shared/rules/work/photo-steps.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import type { Stop } from '../outbox/stops.ts';

const phaseNames = ['start', 'jobsite', 'completion'] as const;

/** A job's photo steps in one row. An inspection's single sequence counts as its completion. */
export function stepsOf(type: JobType) {
  const phases = photoPhases[type];
  return phases.flatMap((steps, phaseIndex) =>
    steps.map((id, index) => ({
      id,
      phase: phaseNames.at(phaseIndex - phases.length) ?? 'completion',
      phaseNumber: phases.length > 1 ? phaseIndex + 1 : null,
      endsPhase: index === steps.length - 1,
    })),
  );
}

/** Where the truck has to drive for a step, if anywhere. */
export function addressOf(step: PhotoStep, stop: Stop) {
  if (step === 'arrival') return stop.serviceAddress;
  return step === 'dump-site' || step === 'relocate-placement' ? stop.dropOffAddress : null;
}
