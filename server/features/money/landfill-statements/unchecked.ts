// What has not been checked against a statement yet.
import { and, between, eq, gte, lte } from 'drizzle-orm';
import { sumBy } from 'es-toolkit/math';
import { addFigures, isCredit } from '#shared/rules/money/ticket-figures.ts';
import type { Days, UncoveredDump } from '#shared/schemas/money/landfill-statements.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { landfillOffers, landfillStatements } from '#server/db/schema/landfill-statements.ts';
import { findDumpSite } from '#server/features/records/dump-sites/index.ts';
import type { OurLoad } from './loads.ts';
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
export function uncheckedLoads({ db }: Pick<Context, 'db'>, { from, to }: Days) {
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

/** The dumps whose statement for those days is still to come. */
export function uncoveredDumps(db: Db, { from, to }: Days): UncoveredDump[] {
  const { fromDay, toDay } = landfillStatements;
  const covering = db
    .select()
    .from(landfillStatements)
    .where(and(lte(fromDay, to), gte(toDay, from)))
    .all();
  const isCovered = ({ dumpSiteId, date }: OurLoad) =>
    covering.some((each) => each.dumpSiteId === dumpSiteId && each.fromDay <= date && date <= each.toDay);
  const loads = readPiles(db)
    .freeLoads(from, to)
    .filter((load) => load.isExpected && !isCovered(load));
  return [...Map.groupBy(loads, ({ dumpSiteId }) => dumpSiteId)]
    .flatMap(([dumpSiteId, own]) => {
      const total = toAmount(addFigures(own).cents ?? 0);
      return dumpSiteId ? { dumpSiteId, dumpName: own[0]?.dumpName ?? '', loads: own.length, total } : [];
    })
    .sort((one, other) => one.dumpName.localeCompare(other.dumpName));
}
