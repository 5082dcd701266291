// Triggers refuse to change or remove a report, a decision or a review. Names are copied, since they are what was signed.
import { sql } from 'drizzle-orm';
import { check, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { reportStates, type Defect } from '#shared/schemas/dispatch/inspections.ts';
import { decisionKinds, type Part } from '#shared/values/inspection-parts.ts';
import { boolean, notNegative, oneOf, rowId } from './columns.ts';
import { trucks } from './trucks.ts';
import { users } from './users.ts';

const userId = () =>
  integer()
    .notNull()
    .references(() => users.id);

export const inspectionReports = sqliteTable(
  'inspection_reports',
  {
    id: rowId(),
    uuid: text().notNull().unique(),
    /** The truck that the driver named, if it was on the list. A decision may have moved the report since. */
    truckId: integer().references(() => trucks.id),
    unitNumber: text().notNull(),
    driverId: userId(),
    driverName: text().notNull(),
    /** No foreign key: a restore may have lost the job. */
    jobUuid: text(),
    odometer: integer(),
    parts: text({ mode: 'json' }).notNull().$type<Part[]>(),
    isAllChecked: boolean(),
    defects: text({ mode: 'json' }).notNull().$type<Defect[]>(),
    signature: text().notNull(),
    reportedAt: text().notNull(),
    receivedAt: text().notNull(),
  },
  (table) => [
    index('inspection_reports_job').on(table.jobUuid),
    check('inspection_reports_odometer', notNegative(table.odometer)),
  ],
);
export type ReportRow = typeof inspectionReports.$inferSelect;

export const inspectionDecisions = sqliteTable(
  'inspection_decisions',
  {
    id: rowId(),
    /** What a review names, since after a restore the id may be another decision's. */
    uuid: text().notNull().unique(),
    reportId: integer()
      .notNull()
      .references(() => inspectionReports.id),
    kind: text({ enum: decisionKinds }).notNull(),
    part: text().$type<Part>(),
    /** With `unitNumber`, where a move took the report. */
    truckId: integer().references(() => trucks.id),
    unitNumber: text(),
    note: text().notNull(),
    name: text().notNull(),
    signature: text(),
    userId: userId(),
    userName: text().notNull(),
    at: text().notNull(),
  },
  (table) => [
    index('inspection_decisions_report').on(table.reportId),
    check('inspection_decisions_kind', oneOf(table.kind, decisionKinds)),
    check('inspection_decisions_subject', sql`(${table.part} is null) <> (${table.truckId} is null)`),
  ],
);

export const inspectionReviews = sqliteTable(
  'inspection_reviews',
  {
    id: rowId(),
    uuid: text().notNull().unique(),
    /** No foreign keys: after a restore a review can come back before its report does, and its decision never. */
    reportUuid: text().notNull(),
    decisionUuid: text().notNull(),
    driverId: userId(),
    driverName: text().notNull(),
    signature: text().notNull(),
    at: text().notNull(),
    receivedAt: text().notNull(),
  },
  (table) => [index('inspection_reviews_report').on(table.reportUuid)],
);

/** What `judgeReport` says of each report, kept so that the board and the phones read no history. */
export const inspectionStandings = sqliteTable(
  'inspection_standings',
  {
    reportId: integer()
      .primaryKey()
      .references(() => inspectionReports.id),
    truckId: integer().references(() => trucks.id),
    reportedAt: text().notNull(),
    state: text({ enum: reportStates }).notNull(),
    openDefects: text({ mode: 'json' }).notNull().$type<Defect[]>(),
  },
  (table) => [
    index('inspection_standings_time').on(table.reportedAt),
    index('inspection_standings_truck').on(table.truckId, table.reportedAt),
    index('inspection_standings_state').on(table.state, table.truckId),
    check('inspection_standings_known_state', oneOf(table.state, reportStates)),
  ],
);
