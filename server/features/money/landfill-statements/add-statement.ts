import { createHash } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { addFigures } from '#shared/rules/money/ticket-figures.ts';
import type { Days } from '#shared/schemas/money/landfill-statements.ts';
import { userIdOf, type Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { rowInserter } from '#server/db/row-inserter.ts';
import { landfillStatements, landfillTickets, type StatementRow } from '#server/db/schema/landfill-statements.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findDumpSite } from '#server/features/records/dump-sites/index.ts';
import { countPiles, readPiles } from './piles.ts';
import type { NewTicket } from './reading/read-tickets.ts';
import { identityOf, repeatSettler } from './repeats.ts';
import { setTicket } from './tickets.ts';

type NewStatement = Days & { fileName: string | null; tickets: (NewTicket & { jobIds?: number[] })[] };

/** A removed site still sends its last statement. */
export function requireDump(db: Db, id: number) {
  const site = findDumpSite(db, id);
  if (!site) throw new AppError('dump_site_not_found');
  return site;
}

const fingerprintOf = (tickets: NewTicket[]) =>
  createHash('sha256').update(tickets.map(identityOf).sort().join('\n')).digest('hex');

export function findSameStatement(db: Db, dumpSiteId: number, tickets: NewTicket[]) {
  const isSame = eq(landfillStatements.fingerprint, fingerprintOf(tickets));
  return db
    .select()
    .from(landfillStatements)
    .where(and(eq(landfillStatements.dumpSiteId, dumpSiteId), isSame))
    .get();
}

const insertTicket = prepared((db) => rowInserter(db, landfillTickets));

/** It changes no job. The same tickets again give the statement that has them. */
export function addStatement(context: Context, dumpSiteId: number, { from, to, fileName, tickets }: NewStatement) {
  const { db } = context;
  const same = findSameStatement(db, requireDump(db, dumpSiteId).id, tickets);
  if (same) return same;

  const facts = { dumpSiteId, fromDay: from, toDay: to, fileName, ticketCount: tickets.length };
  const { cents } = addFigures(tickets);
  const made = { createdAt: context.now.toISOString(), createdById: userIdOf(context.actor) };
  const statement = db
    .insert(landfillStatements)
    .values({ ...facts, cents, fingerprint: fingerprintOf(tickets), ...made })
    .returning()
    .get();

  const linkOf = repeatSettler(db, statement);
  for (const { jobIds, ...ticket } of tickets) {
    const link = linkOf(ticket);
    const id = insertTicket(db)({ ...ticket, statementId: statement.id, link });
    if (jobIds?.length && link === 'loose') setTicket(db, id, jobIds, null);
  }
  recordEvent(context, {
    entity: 'landfill-statement',
    entityId: statement.id,
    kind: 'loaded',
    after: { ...facts, cents },
  });
  return statement;
}

export const withCounts = (db: Db, statement: StatementRow) => ({
  id: statement.id,
  counts: countPiles(readPiles(db).entriesOf(statement)),
});
