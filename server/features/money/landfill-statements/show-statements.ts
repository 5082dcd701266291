import { count, desc, eq } from 'drizzle-orm';
import type { StatementDetails, StatementRecord } from '#shared/schemas/money/landfill-statements.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { landfillDecisions, landfillStatements, type StatementRow } from '#server/db/schema/landfill-statements.ts';
import type { List } from '#server/http/paging.ts';
import { requireDump } from './add-statement.ts';
import { countPiles, isWaiting, readPiles, type Entry } from './piles.ts';
import { showEntries } from './show-entries.ts';
import { requireStatement } from './tickets.ts';
import { madeWith } from './undo.ts';

const isDisputed = ({ settledAs }: Entry) => settledAs === 'disputed';

/** `entries` are at least those that wait or are disputed. */
function showStatement(db: Db, statement: StatementRow, entries: Entry[]): StatementRecord {
  const { id, dumpSiteId, fromDay: from, toDay: to, fileName, createdAt, ticketCount, cents } = statement;
  return {
    id,
    dumpSiteId,
    dumpName: requireDump(db, dumpSiteId).name,
    from,
    to,
    fileName,
    createdAt,
    ticketCount,
    total: toAmount(cents),
    waiting: countPiles(entries.filter(isWaiting)),
    disputeCount: entries.filter(isDisputed).length,
  };
}

/** The latest days first. */
export const listStatements = (db: Db): List<StatementRecord> => ({
  count: () => db.select({ total: count() }).from(landfillStatements).get()?.total ?? 0,
  rows({ limit, offset }) {
    const piles = readPiles(db);
    const open = Map.groupBy(piles.openTickets(), ({ ticket }) => ticket.statementId);
    return db
      .select()
      .from(landfillStatements)
      .orderBy(desc(landfillStatements.toDay), desc(landfillStatements.id))
      .limit(limit)
      .offset(offset)
      .all()
      .map((each) => showStatement(db, each, [...(open.get(each.id) ?? []), ...piles.onlyOursOf(each)]));
  },
});

function lastBatchOf(db: Db, statementId: number): StatementDetails['lastBatch'] {
  const last = db
    .select()
    .from(landfillDecisions)
    .where(eq(landfillDecisions.statementId, statementId))
    .orderBy(desc(landfillDecisions.id))
    .limit(1)
    .get();
  const size = last && db.select({ total: count() }).from(landfillDecisions).where(madeWith(last)).get()?.total;
  return last && size && size > 1 ? { decisionId: last.id, kind: last.kind, count: size } : null;
}

export function statementDetailsOf(db: Db, id: number): StatementDetails {
  const statement = requireStatement(db, id);
  const entries = readPiles(db).entriesOf(statement);
  return {
    ...showStatement(db, statement, entries),
    counts: countPiles(entries),
    repeatCount: statement.ticketCount - entries.filter(({ ticket }) => ticket).length,
    lastBatch: lastBatchOf(db, id),
  };
}

export function disputesOf(db: Db, id: number) {
  const [statement, piles] = [requireStatement(db, id), readPiles(db)];
  const entries = showEntries(db, piles, piles.ticketsOf(statement).filter(isDisputed));
  return { dump: requireDump(db, statement.dumpSiteId), from: statement.fromDay, to: statement.toDay, entries };
}
