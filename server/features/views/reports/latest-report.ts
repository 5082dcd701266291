import type { ServicePeriod } from '#shared/schemas/fields.ts';
import type { ReportGroup, ReportRow } from '#shared/schemas/views/reports.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import type { List } from '#server/http/paging.ts';
import { oncePer } from '#server/once-per.ts';
import { addUpReport } from './sum-jobs.ts';

/** Moves with every write, by this connection or another. */
const writeMark = prepared((db) =>
  db.$client.prepare('select total_changes(), data_version from pragma_data_version').raw(),
);

// Ten years have tens of thousands of customers, and few readers page that far.
const KEPT_ROWS = 1000;

const lastAnswer = oncePer((_db: Db) => ({ question: '', rows: new Array<ReportRow>(), total: 0 }));

/** A screen asks for one report three times, for its chart, its page and its count. It is added up once. */
export function latestReport(db: Db, group: ReportGroup, { from, to }: ServicePeriod): List<ReportRow> {
  const last = lastAnswer(db);
  const question = JSON.stringify([group, from, to, writeMark(db).get()]);
  if (last.question !== question)
    Object.assign(last, addUpReport(db, group, { from, to }, { limit: KEPT_ROWS, offset: 0 }), { question });

  const { rows, total } = last;
  return {
    rows({ limit, offset }) {
      const isKept = Math.min(offset + limit, total) <= rows.length;
      return isKept ? rows.slice(offset, offset + limit) : addUpReport(db, group, { from, to }, { limit, offset }).rows;
    },
    count: () => total,
  };
}
