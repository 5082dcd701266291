import { sortBy } from 'es-toolkit/array';
import { DAYS_TO_THE_DUMP } from '#shared/rules/money/match-tickets.ts';
import { addFigures, AGREEING_LBS } from '#shared/rules/money/ticket-figures.ts';
import { isSlipOf } from '#shared/rules/money/ticket-numbers.ts';
import { addDays, daysBetween } from '#shared/values/dates.ts';
import type { Db } from '#server/db/connection.ts';
import { unlinkedLoadsInYard, type OurLoad } from './loads.ts';
import { readPiles } from './piles.ts';
import { requireStatement, requireTicket } from './tickets.ts';

const SUGGESTED = 6;
const DAYS_AROUND = 7;
const MAX_DOUBTS = 9;

/** The loads with no ticket that a ticket may be, the likeliest first. For one that has a load, its other box. */
export function likelyLoads(db: Db, ticketId: number) {
  const ticket = requireTicket(db, ticketId);
  const { fromDay, toDay } = requireStatement(db, ticket.statementId);
  const piles = readPiles(db);
  const had = addFigures(piles.pairingsOf([ticket]).flatMap(({ loads }) => loads));
  const wantedLbs = ticket.weightLbs === null ? null : ticket.weightLbs - (had.weightLbs ?? 0);

  /** Each doubt counts about as much as a day's distance. */
  function doubtsAbout({ date, weightLbs, key, dumpSiteId }: OurLoad) {
    const days = ticket.date === null ? 0 : daysBetween(date, ticket.date);
    const offLbs = weightLbs === null || wantedLbs === null ? null : Math.abs(weightLbs - wantedLbs);
    const ofWeight = offLbs === null ? 1 : offLbs <= AGREEING_LBS ? 0 : Math.min(6, 3 + offLbs / 500);
    const ofNumber = key === null || ticket.key === null ? 1 : isSlipOf(key, ticket.key) ? 0 : 3;
    const ofDump = dumpSiteId === ticket.dumpSiteId ? 0 : dumpSiteId === null ? 1 : 5;
    return (days < 0 ? DAYS_TO_THE_DUMP - days : days) + ofWeight + ofNumber + ofDump;
  }

  const loads = piles.freeLoads(
    addDays(ticket.date ?? fromDay, -DAYS_AROUND),
    addDays(ticket.date ?? toDay, DAYS_AROUND),
  );
  // One that is still listed in the yard may have been dumped on any day since, with no word to the office.
  const inYard = unlinkedLoadsInYard(db).filter(
    ({ id, date }) => !piles.isMatched(id) && date <= (ticket.date ?? toDay),
  );
  const doubted = [
    ...loads.filter(({ isExpected }) => isExpected).map((load) => ({ load, doubts: doubtsAbout(load) })),
    ...inYard.map((load) => ({ load, doubts: 1 + doubtsAbout({ ...load, date: ticket.date ?? load.date }) })),
  ];
  return sortBy(
    doubted.filter(({ doubts }) => doubts <= MAX_DOUBTS),
    ['doubts'],
  )
    .slice(0, SUGGESTED)
    .map(({ load }) => load);
}
