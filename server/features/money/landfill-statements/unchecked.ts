// What other features ask about the landfills' statements.
import { and, between, eq } from 'drizzle-orm';
import { sumBy } from 'es-toolkit/math';
import { addFigures, isCredit } from '#shared/rules/money/ticket-figures.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { landfillOffers, landfillStatements } from '#server/db/schema/landfill-statements.ts';
import { findDumpSite } from '#server/features/records/dump-sites/index.ts';
import { isWaiting, readPiles, type Entry } from './piles.ts';

export const hasLandfillStatements = (db: Db) => hasRow(db, landfillStatements);

/** The charges that are only the landfill's, and that the office has not accepted. */
export function strayTickets(db: Db) {
  return readPiles(db)
    .openTickets()
    .filter(({ pile, ticket, settledAs }) => pile === 'onlyTheirs' && settledAs !== 'accepted' && !isCredit(ticket))
    .map(({ ticket, settledAs }) => ({
      statementId: ticket.statementId,
      dumpSiteId: ticket.dumpSiteId,
      dumpName: findDumpSite(db, ticket.dumpSiteId)?.name ?? '',
      ticketNumber: ticket.number,
      date: ticket.date ?? ticket.through,
      weightLbs: ticket.weightLbs,
      cents: ticket.cents ?? 0,
      isDisputed: settledAs === 'disputed',
    }));
}

const dayOfEntry = ({ ticket, loads }: Entry) => loads[0]?.date ?? ticket?.date ?? ticket?.through ?? '';

/**
 * What of those days waits for a statement or a decision, at the landfill's figure where there is one. A dump that has
 * never sent a statement may be paid at its gate, so its loads wait only until their cost is approved.
 */
export function uncheckedLoads({ db }: Pick<Context, 'db'>, { from, to }: { from: string; to: string }) {
  const piles = readPiles(db);
  const senders = db.selectDistinct({ id: landfillStatements.dumpSiteId }).from(landfillStatements).all();
  const unticketed = piles.freeLoads(from, to).filter(({ dumpSiteId, cents, isApproved }) => {
    return senders.some(({ id }) => id === dumpSiteId) || (cents !== null && !isApproved);
  });
  const tickets = piles.openTickets().filter((entry) => dayOfEntry(entry) >= from && dayOfEntry(entry) <= to);
  const waiting = [...tickets, ...piles.onlyOurs(unticketed)].filter(isWaiting);

  const counted = new Set(waiting.flatMap(({ loads }) => loads.map(({ id }) => id)));
  const offers = db
    .select({ jobId: landfillOffers.jobId })
    .from(landfillOffers)
    .crossJoin(jobs)
    .where(
      and(eq(landfillOffers.status, 'waiting'), eq(jobs.id, landfillOffers.jobId), between(jobs.serviceDate, from, to)),
    )
    .all();
  return {
    count: waiting.length + offers.filter(({ jobId }) => !counted.has(jobId)).length,
    cents: sumBy(waiting, ({ ticket, loads }) => ticket?.cents ?? addFigures(loads).cents ?? 0),
  };
}
