import { photoPhases } from '#shared/rules/work/photo-steps.ts';
import { weightRule, type JobType } from '#shared/values/job-kinds.ts';

const phaseNames = ['start', 'jobsite', 'completion'] as const;

export type Step = ReturnType<typeof stepsOf>[number];

/** A job's photo steps in one row. An inspection's single sequence counts as its completion. */
export function stepsOf(type: JobType) {
  const phases = photoPhases[type];
  return phases.flatMap((steps, phaseIndex) =>
    steps.map((id, index) => ({
      id,
      phase: phaseNames.at(phaseIndex - phases.length) ?? 'completion',
      phaseNumber: phases.length > 1 ? phaseIndex + 1 : null,
      // The job site's phase ends with the drive to the dump, which a job with no load does not make.
      endsPhase: index === steps.length - 1 && (phaseIndex !== 1 || weightRule(type) === 'required'),
    })),
  );
}
