// The columns of a job that a statement may change.
import { pick } from 'es-toolkit/object';
import type { JobPart } from '#shared/values/landfill-kinds.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';

const columnsOf = {
  weight: ['weightLbs'],
  ticket: ['scaleTicketNumber'],
  dump: ['dumpSiteId', 'dumpFacility'],
  cost: ['dumpCentsPerTon', 'dumpMinimumCents', 'dumpCentsPerLoad', 'dumpCostCents', 'dumpCostStatus'],
  notes: ['dumpCostNotes'],
} as const satisfies Record<JobPart, (keyof JobRow)[]>;

export const partsOf = (job: Partial<JobRow>, parts: readonly JobPart[]): Partial<JobRow> =>
  pick(
    job,
    parts.flatMap((part) => columnsOf[part]),
  );

export const differsIn = (part: JobPart, one: Partial<JobRow>, other: Partial<JobRow>) =>
  columnsOf[part].some((column) => one[column] !== other[column]);

/** With the time of its billing, by which an undo tells whether the customer has been charged for a weight since. */
export const snapshotOf = (job: JobRow) => pick(job, [...Object.values(columnsOf).flat(), 'reconciledAt']);
