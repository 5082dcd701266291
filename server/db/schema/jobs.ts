import { sql } from 'drizzle-orm';
import { check, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { RuleFee } from '#shared/rules/records/fees.ts';
import type { LaterTerms, RentalTerms } from '#shared/rules/records/rental-terms.ts';
import {
  billingMethods,
  dryRunReasons,
  dumpCostStatuses,
  jobStatuses,
  jobTypes,
  paymentMethods,
} from '#shared/values/job-kinds.ts';
import { boolean, notNegative, oneOf, rowId } from './columns.ts';
import { customers, sites } from './customers.ts';
import { dumpSites } from './dump-sites.ts';
import { imports } from './imports.ts';
import { materials } from './materials.ts';
import { series } from './series.ts';
import { users } from './users.ts';

// SQLite uses a partial index only when the query repeats its condition with the same literals,
// so each condition is written once, for both.
export const isLive = sql`jobs.deleted_at is null`;
export const isOpenJob = sql`jobs.deleted_at is null and jobs.status in ('scheduled', 'in-progress')`;
export const isDryRun = sql`jobs.deleted_at is null and jobs.outcome is not null`;
export const isReconciled = sql`jobs.reconciled_at is not null`;
export const awaitsBilling = sql`jobs.deleted_at is null and jobs.reconciled_at is null and (
  (jobs.status = 'completed' and (jobs.type <> 'inspection' or jobs.price_cents is not null))
  or (jobs.outcome = 'dry-run' and jobs.dry_run_reason <> 'truck-trouble'))`;
export const isDumpRecord = sql`jobs.deleted_at is null and jobs.status = 'completed' and jobs.type not in ('drop-off', 'inspection')`;
/** An unbilled load with no weight. Imported history has no ticket left to find. */
export const awaitsTicket = sql`jobs.deleted_at is null and jobs.status = 'completed' and jobs.weight_lbs is null
  and jobs.reconciled_at is null and jobs.type not in ('drop-off', 'inspection', 'relocate')
  and (jobs.import_id is null or jobs.completed_at > jobs.created_at)`;
export const hasNotes = sql`jobs.deleted_at is null
  and coalesce(jobs.notes, jobs.driver_notes, jobs.office_notes, jobs.completion_notes, jobs.reconciliation_notes) is not null`;

/** What a job earned: what was billed, less tax. Null until it is reconciled. */
export const revenueCents = sql<number | null>`(jobs.billed_cents - coalesce(jobs.tax_cents, 0))`;

/** Work that was over before it was imported: nobody here completed it, and its dry run is older than its row. */
export const isHistory = sql`(jobs.import_id is not null
  and jobs.completed_by_id is null and coalesce(jobs.cancelled_at, '') <= jobs.created_at)`;

const booking = {
  type: text({ enum: jobTypes }).notNull(),
  customerId: integer().references(() => customers.id),
  /** A copy of the customer's `nameKey`, so that sorting by customer can use an index. */
  customerSortKey: text().notNull().default(''),
  siteId: integer().references(() => sites.id),
  serviceAddress: text(),
  dropOffAddress: text(),
  dropOffSiteId: integer().references(() => dumpSites.id),
  /** Where a relocation leaves the box. */
  destinationSiteId: integer().references(() => sites.id),
  dumpsterSize: text(),
  pickupSize: text(),
  boxId: integer(),
  scheduledAt: text().notNull(),
  anyTime: boolean(),
  readyDate: text(),
  assignedDriverId: integer().references(() => users.id),
  routePosition: integer(),
  notes: text(),
  driverNotes: text(),
  officeNotes: text(),
  priceCents: integer(),
  paymentMethod: text({ enum: paymentMethods }).notNull().default('cash'),
  customPaymentMethod: text(),
  terms: text({ mode: 'json' }).$type<RentalTerms>(),
  seriesId: integer().references(() => series.id),
  seriesDate: text(),
  followUpOfJobId: integer(),
};

const work = {
  status: text({ enum: jobStatuses }).notNull().default('scheduled'),
  outcome: text({ enum: ['dry-run'] }),
  dryRunReason: text({ enum: dryRunReasons }),
  startedAt: text(),
  completedAt: text(),
  cancelledAt: text(),
  /** The company's day of the completion or dry run. Revenue counts on it. */
  serviceDate: text(),
  completedById: integer().references(() => users.id),
  timeFlagged: boolean(),
  gpsStart: text(),
  gpsComplete: text(),
  completionNotes: text(),
  weightLbs: integer(),
  scaleTicketNumber: text(),
  dumpSiteId: integer().references(() => dumpSites.id),
  collectedCents: integer(),
  photoCount: integer().notNull().default(0),
};

const dumpCost = {
  dumpFacility: text(),
  dumpCentsPerTon: integer(),
  dumpMinimumCents: integer(),
  dumpCostCents: integer(),
  dumpCostStatus: text({ enum: dumpCostStatuses }),
  dumpCostNotes: text(),
};

const billing = {
  reconciledAt: text(),
  reconciledById: integer().references(() => users.id),
  billingMethod: text({ enum: billingMethods }),
  invoiceNumber: text(),
  creditCardReference: text(),
  ticketNumber: text(),
  reconciliationNotes: text(),
  billedCents: integer(),
  /** The part of `billedCents` that is not revenue. */
  taxCents: integer(),
  documentCount: integer().notNull().default(0),
  exportedAt: text(),
  receiptIssuedAt: text(),
};

export const jobs = sqliteTable(
  'jobs',
  {
    id: rowId(),
    uuid: text().notNull(),
    version: integer().notNull().default(1),
    ...booking,
    ...work,
    ...dumpCost,
    ...billing,
    importId: integer().references(() => imports.id),
    createdAt: text().notNull(),
    updatedAt: text().notNull(),
    deletedAt: text(),
  },
  (job) => [
    uniqueIndex('jobs_uuid').on(job.uuid),
    uniqueIndex('jobs_series')
      .on(job.seriesId, job.seriesDate)
      .where(sql`series_id is not null`),
    index('jobs_schedule').on(job.scheduledAt).where(isLive),
    index('jobs_status').on(job.status, job.scheduledAt).where(isLive),
    index('jobs_type').on(job.type, job.scheduledAt).where(isLive),
    index('jobs_driver').on(job.assignedDriverId, job.scheduledAt).where(isLive),
    index('jobs_customer').on(job.customerId, job.scheduledAt),
    index('jobs_customer_completed').on(job.customerId, job.completedAt).where(isLive),
    index('jobs_customer_sort').on(job.customerSortKey).where(isLive),
    index('jobs_site').on(job.siteId),
    index('jobs_open_site').on(job.siteId, job.status).where(isOpenJob),
    index('jobs_destination')
      .on(job.destinationSiteId)
      .where(sql`destination_site_id is not null`),
    index('jobs_open')
      .on(job.assignedDriverId, job.scheduledAt, job.type, job.status, job.dumpsterSize, job.deletedAt)
      .where(isOpenJob),
    index('jobs_dry_runs').on(job.assignedDriverId, job.cancelledAt).where(isDryRun),
    index('jobs_follow_up')
      .on(job.followUpOfJobId)
      .where(sql`follow_up_of_job_id is not null`),
    index('jobs_completed').on(job.completedAt).where(isLive),
    index('jobs_driver_completed').on(job.assignedDriverId, job.completedAt).where(isLive),
    index('jobs_awaiting_ticket').on(job.assignedDriverId, job.completedAt).where(awaitsTicket),
    index('jobs_awaiting_billing').on(job.serviceDate).where(awaitsBilling),
    // The long indexes hold every column that a page filters or adds up, so that a total never reads the wide rows.
    index('jobs_served')
      .on(
        job.serviceDate,
        job.status,
        job.type,
        job.customerId,
        job.dumpsterSize,
        job.assignedDriverId,
        job.dumpSiteId,
        job.dropOffSiteId,
        job.dumpFacility,
        job.weightLbs,
        job.dumpCostCents,
        job.billedCents,
        job.taxCents,
        job.deletedAt,
      )
      .where(isLive),
    index('jobs_reconciled')
      .on(
        job.reconciledAt,
        job.id,
        job.status,
        job.serviceDate,
        job.paymentMethod,
        job.customPaymentMethod,
        job.billingMethod,
        job.exportedAt,
        job.billedCents,
        job.taxCents,
        job.photoCount,
        job.documentCount,
      )
      .where(isReconciled),
    index('jobs_invoice')
      .on(job.invoiceNumber)
      .where(sql`invoice_number is not null`),
    index('jobs_dump_records')
      .on(
        job.completedAt,
        job.id,
        job.dumpsterSize,
        job.dumpCostStatus,
        job.weightLbs,
        job.photoCount,
        job.dumpCostCents,
        job.billedCents,
        job.taxCents,
        job.priceCents,
        job.status,
        job.type,
        job.deletedAt,
      )
      .where(isDumpRecord),
    index('jobs_with_notes').on(job.scheduledAt, job.status, job.photoCount).where(hasNotes),
    index('jobs_import')
      .on(job.importId)
      .where(sql`import_id is not null`),
    check('jobs_type', oneOf(job.type, jobTypes)),
    check('jobs_status', oneOf(job.status, jobStatuses)),
    check('jobs_payment_method', oneOf(job.paymentMethod, paymentMethods)),
    check('jobs_billing_method', oneOf(job.billingMethod, billingMethods)),
    check('jobs_dry_run_reason', oneOf(job.dryRunReason, dryRunReasons)),
    check('jobs_dump_cost_status', oneOf(job.dumpCostStatus, dumpCostStatuses)),
    check('jobs_completed_time', sql`(${job.status} = 'completed') = (${job.completedAt} is not null)`),
    check(
      'jobs_amounts',
      notNegative(
        job.priceCents,
        job.weightLbs,
        job.collectedCents,
        job.dumpCentsPerTon,
        job.dumpCostCents,
        job.billedCents,
      ),
    ),
  ],
);

/** The columns that most jobs leave empty. `selectJobs` reads them with the rest, and `saveJob` writes them. */
export const jobFacts = sqliteTable('job_facts', {
  jobId: integer()
    .primaryKey()
    .references(() => jobs.id, { onDelete: 'cascade' }),
  /** As booked. A job that names none has its box's. */
  materialId: integer().references(() => materials.id),
  poNumber: text(),
  /** What a desk overrode. `jobs.terms` has it too. */
  typedTerms: text({ mode: 'json' }).$type<Partial<RentalTerms>>(),
  /** The prices that were applied to its box on site. Read them with `termsOn`. Its own bill never does. */
  laterTerms: text({ mode: 'json' }).$type<LaterTerms[]>(),
  /** The fees by rule, as they were when the job was booked. */
  fees: text({ mode: 'json' }).$type<RuleFee[]>(),
  waivedFeeIds: text({ mode: 'json' }).$type<number[]>(),
  /** What the office found the load to be. */
  loadMaterialId: integer().references(() => materials.id),
  /** What the load's tons go by in place of the box's terms. */
  loadTerms: text({ mode: 'json' }).$type<Partial<RentalTerms>>(),
  /** A dump's rate for the whole load. The job then has none per ton. */
  dumpCentsPerLoad: integer(),
  /** What the load was when its dump rate was last looked up, so that a change of material is noticed. */
  dumpMaterialId: integer().references(() => materials.id),
  /** The painted numbers, as they were reported or corrected. */
  containerLeft: text(),
  containerTaken: text(),
  /** The load went to the yard instead of a dump. It stays set once the load has been dumped. */
  loadedInYard: integer({ mode: 'boolean' }),
  /** As `readTimeWindow` gives it. Its job is `anyTime`, and `scheduledAt` has the time at which the window sorts. */
  timeWindow: text(),
  /** A plan chose the job's drop-off, so another plan may choose again. */
  isDumpPlanned: integer({ mode: 'boolean' }),
});

export type JobRow = typeof jobs.$inferSelect & Omit<typeof jobFacts.$inferSelect, 'jobId'>;

/** Everyone who was ever assigned a job. Late work from any of them is kept. */
export const jobAssignments = sqliteTable(
  'job_assignments',
  {
    jobId: integer()
      .notNull()
      .references(() => jobs.id, { onDelete: 'cascade' }),
    driverId: integer()
      .notNull()
      .references(() => users.id),
  },
  (table) => [primaryKey({ columns: [table.jobId, table.driverId] })],
);
