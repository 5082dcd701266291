import type { JobContainers, ReportedContainers } from '../../schemas/work/containers.ts';
import type { JobType } from '../../values/job-kinds.ts';

/** What a job or a completion says of its boxes, without the fields that say nothing. */
export function reportedContainers({ containerLeft, containerTaken, loadedInYard }: JobContainers): ReportedContainers {
  return {
    ...(containerLeft && { containerLeft }),
    ...(containerTaken && { containerTaken }),
    ...(loadedInYard && { loadedInYard }),
  };
}

export type NumberField = 'containerLeft' | 'containerTaken';

const askedFields: Partial<Record<JobType, NumberField[]>> = {
  'drop-off': ['containerLeft'],
  exchange: ['containerLeft', 'containerTaken'],
  inspection: [],
};

/** The numbers that a job of its type has, and any other that it was given. */
export function numberFieldsOf(job: JobContainers & { type: JobType }): NumberField[] {
  const given = (['containerLeft', 'containerTaken'] as const).filter((field) => job[field]);
  if (handlesOneBox(job.type) && given.length > 0) return given;
  return [...new Set([...(askedFields[job.type] ?? ['containerTaken' as const]), ...given])];
}

const handlesOneBox = (type: JobType) => ['dump-and-return', 'relocate', 'live-load'].includes(type);

export function numberLabel(type: JobType, field: NumberField) {
  return handlesOneBox(type) && field === 'containerTaken' ? 'containers.job.box' : (`jobs.fields.${field}` as const);
}
