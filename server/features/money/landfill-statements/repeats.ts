// A ticket on two statements of the same days is checked on one of them. On a statement of other days, it is billed twice.
import { and, desc, eq, gte, lte, ne } from 'drizzle-orm';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import {
  landfillDecisions,
  landfillStatements,
  landfillTickets,
  type StatementRow,
} from '#server/db/schema/landfill-statements.ts';
import type { NewTicket } from './reading/read-tickets.ts';
import { selectTickets, setTicket, type TheirTicket } from './tickets.ts';

export const identityOf = ({ key, date, weightLbs, cents }: NewTicket) => [key, date, weightLbs, cents].join('|');

/** A corrected ticket keeps its number and day. A fee or a credit under that number corrects nothing. */
const twinKey = (ticket: NewTicket) =>
  ticket.key && (ticket.weightLbs ?? 0) > 0 ? `${ticket.key}|${ticket.date}` : identityOf(ticket);

const ofTheSameDays = ({ id, dumpSiteId, fromDay, toDay }: StatementRow) =>
  and(
    ne(landfillStatements.id, id),
    eq(landfillStatements.dumpSiteId, dumpSiteId),
    lte(landfillStatements.fromDay, toDay),
    gte(landfillStatements.toDay, fromDay),
  );

/** Finds a ticket where another statement checks it, and gives each such twin once. */
function twinFinder(db: Db, statement: StatementRow) {
  const others = selectTickets(db, and(ofTheSameDays(statement), ne(landfillTickets.link, 'repeat')));
  const byKey = Map.groupBy(others, twinKey);
  return (ticket: NewTicket) => {
    const twins = byKey.get(twinKey(ticket)) ?? [];
    // With no very same one, -1 takes the latest.
    return twins
      .splice(
        twins.findLastIndex((twin) => identityOf(twin) === identityOf(ticket)),
        1,
      )
      .at(0);
  };
}

const isUntouched = (db: Db, { id, link }: TheirTicket) =>
  link === 'loose' && !hasRow(db, landfillDecisions, eq(landfillDecisions.ticketId, id));

/** Gives each ticket of a new statement its link. It takes the place of a twin that nobody has decided or ticked. */
export function repeatSettler(db: Db, statement: StatementRow) {
  const twinOf = twinFinder(db, statement);
  return (ticket: NewTicket) => {
    const twin = twinOf(ticket);
    if (!twin) return 'loose';
    if (!isUntouched(db, twin)) return identityOf(twin) === identityOf(ticket) ? 'repeat' : 'loose';
    db.update(landfillTickets).set({ link: 'repeat' }).where(eq(landfillTickets.id, twin.id)).run();
    return 'loose';
  };
}

/** What was checked on a statement that is now removed goes to the latest one that has it too. */
export function takeOverRepeats(db: Db, removed: StatementRow) {
  const others = db.select().from(landfillStatements).where(ofTheSameDays(removed));
  for (const statement of others.orderBy(desc(landfillStatements.id)).all()) {
    const twinOf = twinFinder(db, statement);
    const repeats = and(eq(landfillTickets.statementId, statement.id), eq(landfillTickets.link, 'repeat'));
    for (const ticket of selectTickets(db, repeats)) if (!twinOf(ticket)) setTicket(db, ticket.id, [], null);
  }
}
