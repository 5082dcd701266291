import { z } from 'zod';
import { dumpCostStatuses } from '../../values/job-kinds.ts';
import { amount, amountAsCents, blankable, flag, id, line, note, pageQuery, requiredLine } from '../fields.ts';
import { jobRecord } from '../work/jobs/job-record.ts';

export const dumpRecordSorts = ['none', 'id-asc', 'id-desc'] as const;
export const costStates = [...dumpCostStatuses, 'none'] as const;

export const dumpRecordFilters = z.object({
  search: line.optional(),
  size: blankable(line),
  cost: blankable(z.enum(costStates)),
  sort: z.enum(dumpRecordSorts).default('none'),
});
export type DumpRecordFilters = z.infer<typeof dumpRecordFilters>;
export const dumpRecordQuery = pageQuery.extend(dumpRecordFilters.shape);

export const dumpRecord = jobRecord.extend({
  /** What was billed, less tax; for a job that is not reconciled yet, its price. */
  revenue: amount.nullable(),
  dumpMinimumFee: amount.nullable(),
  /** The first few other loads with its scale ticket's number at its dump. */
  sameTicketJobIds: z.array(z.int()),
});
export type DumpRecord = z.infer<typeof dumpRecord>;

export const dumpSummary = z.object({
  records: z.int(),
  weightLbs: z.int(),
  revenue: amount,
  withPhotos: z.int(),
  dumpCost: amount,
  awaitingApproval: z.int(),
});
export type DumpSummary = z.infer<typeof dumpSummary>;

export const documentedDumps = z.object({ count: z.int() });

export const dumpCostRemarks = z.object({ dumpFacility: blankable(line), notes: blankable(note) });

/** A `totalDumpCost` is ignored: the server works it out. */
export const dumpCostInput = dumpCostRemarks
  .extend({
    dumpCostPerTon: blankable(amountAsCents),
    dumpCostPerLoad: blankable(amountAsCents).describe('In place of `dumpCostPerTon`. One of the two is required.'),
  })
  .refine((cost) => cost.dumpCostPerTon != null || cost.dumpCostPerLoad != null, {
    path: ['dumpCostPerTon'],
    message: 'validation.required',
  })
  .refine((cost) => cost.dumpCostPerTon == null || cost.dumpCostPerLoad == null, {
    path: ['dumpCostPerLoad'],
    message: 'dumpSites.oneWay',
  });
export type DumpCostInput = z.infer<typeof dumpCostInput>;

export const dumpCostDecision = z.object({
  approved: flag,
  notes: blankable(note),
  /** The cost that the clerk was looking at. If it has changed since, nothing is decided. */
  totalDumpCost: amountAsCents.optional(),
});
export type DumpCostDecision = z.infer<typeof dumpCostDecision>;

/** The dump is the one that is named, else that of the job. The job itself is never among the uses. */
export const ticketUseQuery = z.object({
  number: requiredLine,
  jobId: blankable(id),
  dumpSiteId: blankable(id),
  dropOffSiteId: blankable(id),
});
export type TicketUseQuery = z.infer<typeof ticketUseQuery>;

export const ticketUses = z.object({ jobIds: z.array(z.int()) });
