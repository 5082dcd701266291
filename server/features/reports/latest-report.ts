import type { ReportGroup, ReportRow, ServicePeriod } from '#shared/schemas/reports.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { oncePer } from '#server/once-per.ts';
import { reportRows } from './sum-jobs.ts';

/** Moves with every write, by this connection or another. */
const writeMark = prepared((db) =>
  db.$client.prepare('select total_changes(), data_version from pragma_data_version').raw(),
);

const lastAnswer = oncePer((_db: Db): { question?: string; rows: ReportRow[] } => ({ rows: [] }));

/** A screen asks for one report three times, for its chart, its page and its count. It is added up once. */
export function latestReport(db: Db, group: ReportGroup, { from, to }: ServicePeriod) {
  const last = lastAnswer(db);
  const question = JSON.stringify([group, from, to, writeMark(db).get()]);
  if (last.question !== question) {
    last.rows = reportRows(db, group, { from, to });
    last.question = question;
  }
  return last.rows;
}
