// Their side of a statement, and the loads that each ticket has been given.
import { eq, getTableColumns, sql, type SQL } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { Settlement } from '#shared/values/landfill-kinds.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { landfillLinks, landfillStatements, landfillTickets } from '#server/db/schema/landfill-statements.ts';

const ticketColumns = {
  ...getTableColumns(landfillTickets),
  dumpSiteId: landfillStatements.dumpSiteId,
  through: landfillStatements.toDay,
};

/** In the order of their loading. */
export const selectTickets = (db: Db, where: SQL | undefined) =>
  db
    .select(ticketColumns)
    .from(landfillTickets)
    .innerJoin(landfillStatements, eq(landfillStatements.id, landfillTickets.statementId))
    .where(where)
    .orderBy(landfillTickets.id)
    .all();

export type TheirTicket = ReturnType<typeof selectTickets>[number];

export function requireTicket(db: Db, id: number) {
  const [ticket] = selectTickets(db, eq(landfillTickets.id, id));
  if (!ticket || ticket.link === 'repeat')
    throw new AppError('not_found', { reason: 'landfillStatements.problems.gone' });
  return ticket;
}

export function requireStatement(db: Db, id: number) {
  const statement = db.select().from(landfillStatements).where(eq(landfillStatements.id, id)).get();
  if (!statement) throw new AppError('not_found', { reason: 'landfillStatements.problems.gone' });
  return statement;
}

const [jobId, ticketId] = [sql.placeholder('jobId'), sql.placeholder('ticketId')];

const statements = prepared((db) => ({
  linkOfJob: db.select().from(landfillLinks).where(eq(landfillLinks.jobId, jobId)).prepare(),
  linksOfTicket: db.select().from(landfillLinks).where(eq(landfillLinks.ticketId, ticketId)).prepare(),
  unlink: db.delete(landfillLinks).where(eq(landfillLinks.ticketId, ticketId)).prepare(),
  link: db.insert(landfillLinks).values({ jobId, ticketId }).prepare(),
  setState: db
    .update(landfillTickets)
    .set({ link: sql`${sql.placeholder('link')}`, settledAs: sql`${sql.placeholder('settledAs')}` })
    .where(eq(landfillTickets.id, ticketId))
    .prepare(),
}));

export const linkedTicketId = (db: Db, id: number) => statements(db).linkOfJob.get({ jobId: id })?.ticketId;

export const linkedJobIds = (db: Db, id: number) =>
  statements(db)
    .linksOfTicket.all({ ticketId: id })
    .map((link) => link.jobId);

/** With no jobs, the ticket is matched afresh from now on. */
export function setTicket(db: Db, id: number, jobIds: number[], settledAs: Settlement | null) {
  const { unlink, link, setState } = statements(db);
  unlink.run({ ticketId: id });
  for (const each of jobIds) link.run({ ticketId: id, jobId: each });
  setState.run({ ticketId: id, link: jobIds.length > 0 ? 'linked' : 'loose', settledAs });
}
