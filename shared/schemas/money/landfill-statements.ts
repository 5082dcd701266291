import { z } from 'zod';
import { limits } from '../../limits.ts';
import { daysBetween } from '../../values/dates.ts';
import {
  decisionKinds,
  jobParts,
  offerStatuses,
  piles,
  settlements,
  statementFields,
  weightUnits,
} from '../../values/landfill-kinds.ts';
import {
  amount,
  amountAsCents,
  blankable,
  day,
  flag,
  id,
  inOrder,
  instant,
  line,
  note,
  pageQuery,
  tonsAsLbs,
} from '../fields.ts';

const MAX_DAYS = 366;

const days = { from: day, to: day };
export type Days = { from: string; to: string };

const overDays = <Schema extends z.ZodType<Days>>(schema: Schema) =>
  inOrder(schema).refine(({ from, to }) => !(daysBetween(from, to) > MAX_DAYS), {
    path: ['to'],
    message: 'landfillStatements.problems.tooLong',
  });

export const statementDays = overDays(z.object(days));

const statementField = z.enum(statementFields);

export const statementOptions = overDays(
  z.object({
    ...days,
    /** The field of each column in turn, blank for one to leave out: `ticket,date,,net,amount`. */
    columns: blankable(
      note
        .transform((list) => list.split(',').map((field) => field.trim() || null))
        .pipe(z.array(statementField.nullable())),
    ),
    unit: blankable(z.enum(weightUnits)),
  }),
);
export type StatementOptions = z.infer<typeof statementOptions>;

const paperTicket = z
  .object({
    /** The load of ours that was ticked. */
    jobId: blankable(id),
    ticketNumber: blankable(line),
    date: blankable(day),
    weight: blankable(tonsAsLbs),
    amount: blankable(amountAsCents),
  })
  .refine((ticket) => ticket.jobId || ticket.weight != null || ticket.amount != null, {
    path: ['amount'],
    message: 'validation.required',
  });

export const paperStatement = overDays(
  z.object({ ...days, tickets: z.array(paperTicket).min(1).max(limits.importRows) }),
);
export type PaperStatement = z.infer<typeof paperStatement>;

const pileCounts = z.record(z.enum(piles), z.int());

export const loadedStatement = z.object({ id: z.int(), counts: pileCounts });

const figures = {
  ticketNumber: z.string().nullable(),
  date: z.string().nullable(),
  weightLbs: z.int().nullable(),
  amount: amount.nullable(),
};
const ticketFigures = z.object(figures);
export type TicketFigures = z.infer<typeof ticketFigures>;

export const statementPreview = z.object({
  columns: z.array(z.object({ heading: z.string(), example: z.string(), field: statementField.nullable() })),
  unit: z.enum(weightUnits),
  isRemembered: z.boolean(),
  /** Why the file cannot be loaded with these columns. */
  problem: z.string().nullable(),
  ticketCount: z.int(),
  weightLbs: z.int().nullable(),
  total: amount.nullable(),
  /** The days of its first and last ticket. */
  dated: z.object({ from: z.string(), to: z.string() }).nullable(),
  firstTicket: ticketFigures.nullable(),
  /** Titles, totals, payments and voided tickets: how many rows, and the first of them. */
  leftOutCount: z.int(),
  leftOut: z.array(z.object({ row: z.int(), text: z.string() })),
  /** The statement that has these very tickets already. */
  sameAsId: z.int().nullable(),
});
export type StatementPreview = z.infer<typeof statementPreview>;

export const ourLoad = z.object({
  ...figures,
  jobId: z.int(),
  date: z.string(),
  customerName: z.string().nullable(),
  dumpSiteId: z.int().nullable(),
  dumpName: z.string().nullable(),
});
export type ShownLoad = z.infer<typeof ourLoad>;

export const statementRecord = z.object({
  id: z.int(),
  dumpSiteId: z.int(),
  dumpName: z.string(),
  from: z.string(),
  to: z.string(),
  /** Null for one that was ticked off on paper. */
  fileName: z.string().nullable(),
  createdAt: instant,
  ticketCount: z.int(),
  total: amount.nullable(),
  /** What still waits for a decision. */
  waiting: pileCounts,
  disputeCount: z.int(),
});
export type StatementRecord = z.infer<typeof statementRecord>;

export const statementDetails = statementRecord.extend({
  counts: pileCounts,
  /** Tickets that are checked on another statement of the same days. They are in no pile here. */
  repeatCount: z.int(),
  /** The latest decision, if it was made for a whole pile. */
  lastBatch: z.object({ decisionId: z.int(), kind: z.enum(decisionKinds), count: z.int() }).nullable(),
});
export type StatementDetails = z.infer<typeof statementDetails>;

export const entryQuery = pageQuery.extend({ pile: blankable(z.enum(piles)) });

export const statementEntry = z.object({
  pile: z.enum(piles),
  ticket: z
    .object({
      id: z.int(),
      ...figures,
      /** Another ticket of this dump has its number, and the load. */
      isBilledTwice: z.boolean(),
      /** It has its load by date and weight, and not by number or by hand. */
      isByWeight: z.boolean(),
    })
    .nullable(),
  loads: z.array(ourLoad.extend({ offer: z.enum(offerStatuses).nullable() })),
  settledAs: z.enum(settlements).nullable(),
  /** The latest, which is the one that can be undone. */
  decision: z.object({ id: z.int(), kind: z.enum(decisionKinds), note: z.string().nullable() }).nullable(),
});
export type StatementEntry = z.infer<typeof statementEntry>;

export const ticketDecision = z
  .object({
    kind: z.enum(decisionKinds).exclude(['excused']),
    note: blankable(line),
    /** The job to link. */
    jobId: blankable(id),
    /** The jobs that the clerk saw beside the ticket. If it has others now, nothing is decided. */
    seenJobIds: z.array(id).max(limits.listRows).optional(),
  })
  .refine(({ kind, jobId }) => kind !== 'linked' || jobId, { path: ['jobId'], message: 'validation.required' })
  .refine((decision) => decision.kind !== 'disputed' || decision.note, {
    path: ['note'],
    message: 'validation.required',
  });
export type TicketDecision = z.infer<typeof ticketDecision>;

export const pileDecision = z.object({ pile: z.enum(piles).exclude(['onlyTheirs']), note: blankable(line) });
export type PileDecision = z.infer<typeof pileDecision>;

export const excuseInput = z.object({ jobId: id, note: blankable(line) });

/** `offers` counts the billed jobs whose new weight now waits to be accepted. */
export const decided = z.object({ count: z.int(), offers: z.int() });
export type Decided = z.infer<typeof decided>;

export const undoInput = z.object({ withBatch: flag.optional() });

/** What was not put back: someone had `changed` it since, or the job has been `billed` on that weight. */
const keptPart = z.object({ jobId: z.int(), part: z.enum(jobParts), reason: z.enum(['changed', 'billed']) });
export type KeptPart = z.infer<typeof keptPart>;
export const undone = z.object({ kept: z.array(keptPart) });

export const offerQuery = pageQuery.extend({ statementId: blankable(id) });

export const weightOffer = z.object({
  jobId: z.int(),
  statementId: z.int(),
  customerName: z.string().nullable(),
  weightLbs: z.int(),
  billedWeightLbs: z.int().nullable(),
  /** Where the job's bill is. It is `unbilled` once the job has been reopened. */
  billed: z.enum(['in-books', 'outside', 'unbilled']),
  /** Null when the bill cannot take it, or there is no bill. */
  difference: amount.nullable(),
});
export type WeightOffer = z.infer<typeof weightOffer>;

export const offerAnswer = z.object({
  /** `waiting` takes back a refusal. */
  status: z.enum(offerStatuses),
  invoiceNow: flag.optional(),
  /** What the clerk was shown. It is refused if the adjustment now comes to another sum. */
  difference: amount.optional(),
});
export type OfferAnswer = z.infer<typeof offerAnswer>;

/** A dump's loads of some days that no statement covers. */
export const uncoveredDump = z.object({ dumpSiteId: z.int(), dumpName: z.string(), loads: z.int(), total: amount });
export type UncoveredDump = z.infer<typeof uncoveredDump>;
