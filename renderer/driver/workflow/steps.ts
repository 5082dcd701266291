import type { JobType } from '#shared/rules/job-kinds.ts';
import { photoPhases } from '#shared/rules/photo-steps.ts';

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
