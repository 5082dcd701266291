// No pile is stored. A ticket keeps its loads once it is decided, and until then it is matched at every reading, with
// the loose tickets of all statements at once. So the piles follow the jobs, and no load is on two tickets.
import { sql } from 'drizzle-orm';
import { range } from 'es-toolkit/math';
import { DAYS_TO_THE_DUMP, matchTickets } from '#shared/rules/money/match-tickets.ts';
import { pileOf } from '#shared/rules/money/ticket-figures.ts';
import { addDays } from '#shared/values/dates.ts';
import type { Pile, Settlement } from '#shared/values/landfill-kinds.ts';
import type { Db } from '#server/db/connection.ts';
import { among } from '#server/db/in-json-list.ts';
import {
  isOpenTicket,
  landfillDecisions,
  landfillLinks,
  landfillTickets,
  type StatementRow,
} from '#server/db/schema/landfill-statements.ts';
import {
  byDate,
  loadsById,
  unlinkedLoadsBetween,
  unlinkedLoadsNumbered,
  unlinkedLoadsOn,
  type OurLoad,
} from './loads.ts';
import { selectTickets, type TheirTicket } from './tickets.ts';

export type Pairing = { pile: Pile; ticket: TheirTicket; loads: OurLoad[]; settledAs: Settlement | null };

/** A ticket with its loads, or a load that no ticket has. */
export type Entry = Pairing | (Omit<Pairing, 'ticket'> & { ticket: null });

const keysOf = (items: { key: string | null }[]) => new Set(items.flatMap(({ key }) => key ?? []));

function matchLoose(db: Db, tickets: TheirTicket[]) {
  const dates = new Set(tickets.flatMap(({ date }) => date ?? []));
  const days = [...dates].flatMap((date) => range(DAYS_TO_THE_DUMP + 1).map((before) => addDays(date, -before)));
  const found = [...unlinkedLoadsOn(db, new Set(days)), ...unlinkedLoadsNumbered(db, keysOf(tickets))];
  const loads = [...new Map(found.map((load) => [load.id, load])).values()].sort(byDate);

  const spokenFor = selectTickets(db, sql`${landfillTickets.key} in ${among(keysOf(tickets))} and link = 'linked'`);
  return matchTickets(tickets, loads, spokenFor);
}

function linkedLoads(db: Db, tickets: TheirTicket[]) {
  const ids = tickets.filter(({ link }) => link === 'linked').map(({ id }) => id);
  const links = db
    .select()
    .from(landfillLinks)
    .where(sql`${landfillLinks.ticketId} in ${among(ids)}`)
    .all();
  const ticketIds = new Map(links.map(({ jobId, ticketId }) => [jobId, ticketId]));
  return Map.groupBy(loadsById(db, [...ticketIds.keys()]).sort(byDate), ({ id }) => ticketIds.get(id));
}

function excusedAmong(db: Db, loads: OurLoad[]) {
  const rows = db
    .select({ jobId: landfillDecisions.jobId })
    .from(landfillDecisions)
    .where(sql`${landfillDecisions.jobId} in ${among(loads.map(({ id }) => id))}`)
    .all();
  return new Set(rows.map(({ jobId }) => jobId));
}

/** The piles as they are now. Read them again after a write. */
export function readPiles(db: Db) {
  const open = selectTickets(db, isOpenTicket);
  const matches = matchLoose(
    db,
    open.filter(({ link }) => link === 'loose'),
  );
  const matchedIds = new Set([...matches.values()].flat().map(({ id }) => id));

  function pairingsOf(tickets: TheirTicket[]): Pairing[] {
    const linked = linkedLoads(db, tickets);
    return tickets.map((ticket) => {
      const loads = matches.get(ticket.id) ?? linked.get(ticket.id) ?? [];
      // What was decided about a stray ticket no longer holds once its load has turned up.
      const settledAs = matches.has(ticket.id) ? null : ticket.settledAs;
      return { pile: pileOf(ticket, loads), ticket, loads, settledAs };
    });
  }

  /** The loads of those days that no ticket has, at any dump or none. */
  const freeLoads = (from: string, to: string) =>
    unlinkedLoadsBetween(db, from, to)
      .filter(({ id }) => !matchedIds.has(id))
      .sort(byDate);

  /** Those of the loads that a dump should have billed. */
  function onlyOurs(free: OurLoad[]): Entry[] {
    const loads = free.filter(({ isExpected }) => isExpected);
    const excused = excusedAmong(db, loads);
    return loads.map((load) => ({
      pile: 'onlyOurs',
      ticket: null,
      loads: [load],
      settledAs: excused.has(load.id) ? 'excused' : null,
    }));
  }

  const onlyOursOf = ({ dumpSiteId, fromDay, toDay }: StatementRow) =>
    onlyOurs(freeLoads(fromDay, toDay).filter((load) => load.dumpSiteId === dumpSiteId));

  const ticketsOf = ({ id }: StatementRow) =>
    pairingsOf(selectTickets(db, sql`${landfillTickets.statementId} = ${id} and link <> 'repeat'`));

  return {
    pairingsOf,
    freeLoads,
    onlyOurs,
    onlyOursOf,
    ticketsOf,
    entriesOf: (statement: StatementRow): Entry[] => [...ticketsOf(statement), ...onlyOursOf(statement)],
    /** Of every statement: each ticket that waits or is disputed, and each stray one. */
    openTickets: () => pairingsOf(open),
    isMatched: (jobId: number) => matchedIds.has(jobId),
  };
}

export type Piles = ReturnType<typeof readPiles>;

export function countPiles(entries: Entry[]) {
  const counts = { matched: 0, weightDiffers: 0, costDiffers: 0, onlyTheirs: 0, onlyOurs: 0 };
  for (const { pile } of entries) counts[pile] += 1;
  return counts;
}

export const isWaiting = ({ settledAs }: Entry) => settledAs === null;
