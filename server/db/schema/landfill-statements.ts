import { sql } from 'drizzle-orm';
import { check, index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import {
  decisionKinds,
  offerStatuses,
  settlements,
  ticketLinks,
  weightUnits,
  type Settlement,
  type StatementField,
} from '#shared/values/landfill-kinds.ts';
import { oneOf, rowId } from './columns.ts';
import { dumpSites } from './dump-sites.ts';
import { jobs, type JobRow } from './jobs.ts';
import { users } from './users.ts';

export const landfillStatements = sqliteTable(
  'landfill_statements',
  {
    id: rowId(),
    dumpSiteId: integer()
      .notNull()
      .references(() => dumpSites.id),
    fromDay: text().notNull(),
    toDay: text().notNull(),
    /** Null for a statement that was ticked off on paper. */
    fileName: text(),
    /** Of its tickets, whatever their order or the file's format. */
    fingerprint: text().notNull(),
    ticketCount: integer().notNull(),
    cents: integer(),
    createdAt: text().notNull(),
    createdById: integer().references(() => users.id),
  },
  (statement) => [uniqueIndex('landfill_statements_once').on(statement.dumpSiteId, statement.fingerprint)],
);
export type StatementRow = typeof landfillStatements.$inferSelect;

const statementId = () =>
  integer()
    .notNull()
    .references(() => landfillStatements.id, { onDelete: 'cascade' });

/** The few tickets that are loose, undecided or in dispute. The rest are history, and are read only with their statement. */
export const isOpenTicket = sql`(landfill_tickets.link = 'loose'
  or (landfill_tickets.link = 'linked' and coalesce(landfill_tickets.settled_as, 'disputed') = 'disputed'))`;

export const landfillTickets = sqliteTable(
  'landfill_tickets',
  {
    id: rowId(),
    statementId: statementId(),
    number: text(),
    key: text(),
    date: text(),
    /** Both are negative on a credit. */
    weightLbs: integer(),
    cents: integer(),
    link: text({ enum: ticketLinks }).notNull(),
    settledAs: text({ enum: settlements }),
  },
  (ticket) => [
    index('landfill_tickets_statement').on(ticket.statementId),
    index('landfill_tickets_key').on(ticket.key),
    index('landfill_tickets_open').on(ticket.id).where(isOpenTicket),
    check('landfill_tickets_link', oneOf(ticket.link, ticketLinks)),
    check('landfill_tickets_settled_as', oneOf(ticket.settledAs, settlements)),
  ],
);
export type TicketRow = typeof landfillTickets.$inferSelect;

/** The loads of the linked tickets. A load is on one ticket at most. */
export const landfillLinks = sqliteTable(
  'landfill_links',
  {
    jobId: integer()
      .primaryKey()
      .references(() => jobs.id),
    ticketId: integer()
      .notNull()
      .references(() => landfillTickets.id, { onDelete: 'cascade' }),
  },
  (link) => [index('landfill_links_ticket').on(link.ticketId)],
);

export type JobChange = { jobId: number; before: Partial<JobRow>; after: Partial<JobRow> };

/** What a decision found, and what it made of its jobs. */
export type Undoing = { settledAs: Settlement | null; linkedJobIds: number[]; changes: JobChange[] };

/** The decisions that stand. One that is undone is removed, and is then only in the event log. */
export const landfillDecisions = sqliteTable(
  'landfill_decisions',
  {
    id: rowId(),
    statementId: statementId(),
    ticketId: integer().references(() => landfillTickets.id, { onDelete: 'cascade' }),
    /** In place of a ticket: the load that is excused. */
    jobId: integer().references(() => jobs.id, { onDelete: 'cascade' }),
    kind: text({ enum: decisionKinds }).notNull(),
    note: text(),
    undoing: text({ mode: 'json' }).$type<Undoing>(),
    createdAt: text().notNull(),
    createdById: integer().references(() => users.id),
  },
  (decision) => [
    index('landfill_decisions_statement').on(decision.statementId),
    index('landfill_decisions_ticket').on(decision.ticketId),
    uniqueIndex('landfill_decisions_job').on(decision.jobId),
    check('landfill_decisions_kind', oneOf(decision.kind, decisionKinds)),
    check('landfill_decisions_subject', sql`(${decision.ticketId} is null) <> (${decision.jobId} is null)`),
  ],
);
export type DecisionRow = typeof landfillDecisions.$inferSelect;

/** The landfill's weight for a job that is billed already. The job keeps its own until the office accepts this. */
export const landfillOffers = sqliteTable(
  'landfill_offers',
  {
    jobId: integer()
      .primaryKey()
      .references(() => jobs.id),
    decisionId: integer()
      .notNull()
      .references(() => landfillDecisions.id, { onDelete: 'cascade' }),
    weightLbs: integer().notNull(),
    status: text({ enum: offerStatuses }).notNull(),
  },
  (offer) => [
    index('landfill_offers_decision').on(offer.decisionId),
    index('landfill_offers_by_status').on(offer.status),
    check('landfill_offers_status', oneOf(offer.status, offerStatuses)),
  ],
);
export type OfferRow = typeof landfillOffers.$inferSelect;

/** How a dump's last file was read. */
export const landfillLayouts = sqliteTable('landfill_layouts', {
  dumpSiteId: integer()
    .primaryKey()
    .references(() => dumpSites.id),
  columns: text({ mode: 'json' }).$type<{ name: string; field: StatementField | null }[]>().notNull(),
  /** Only where the clerk corrected the guess. */
  unit: text({ enum: weightUnits }),
});
export type Layout = Omit<typeof landfillLayouts.$inferSelect, 'dumpSiteId'>;
