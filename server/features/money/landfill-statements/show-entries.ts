import { eq, sql } from 'drizzle-orm';
import { isCredit, type Figures } from '#shared/rules/money/ticket-figures.ts';
import type { ShownLoad, StatementEntry } from '#shared/schemas/money/landfill-statements.ts';
import { piles as pileOrder, type Pile } from '#shared/values/landfill-kinds.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { among } from '#server/db/in-json-list.ts';
import { customers } from '#server/db/schema/customers.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { landfillDecisions, landfillOffers, landfillTickets } from '#server/db/schema/landfill-statements.ts';
import type { List } from '#server/http/paging.ts';
import type { OurLoad } from './loads.ts';
import { isWaiting, readPiles, type Entry, type Piles } from './piles.ts';
import { requireStatement, selectTickets } from './tickets.ts';

type Numbered = Figures & { number: string | null; date: string | null };

export const showFigures = ({ number, date, weightLbs, cents }: Numbered) => ({
  ticketNumber: number,
  date,
  weightLbs,
  amount: toAmount(cents),
});

/** Reads the customers' names of these loads at once. */
function loadShower(db: Db, loads: OurLoad[]) {
  const named = db
    .select({ id: jobs.id, name: customers.name })
    .from(jobs)
    .innerJoin(customers, eq(customers.id, jobs.customerId))
    .where(sql`${jobs.id} in ${among(loads.map(({ id }) => id))}`)
    .all();
  const names = new Map(named.map(({ id, name }) => [id, name]));
  return (load: OurLoad): ShownLoad => {
    const { id: jobId, date, dumpSiteId, dumpName } = load;
    return { ...showFigures(load), jobId, date, customerName: names.get(jobId) ?? null, dumpSiteId, dumpName };
  };
}

export const showLoads = (db: Db, loads: OurLoad[]) => loads.map(loadShower(db, loads));

/** Tells the stray tickets whose number another ticket of their dump has, with the load. */
function twinFinder(db: Db, piles: Piles, entries: Entry[]) {
  const keys = entries.flatMap(({ pile, ticket }) => (pile === 'onlyTheirs' && ticket?.key) || []);
  const namesakes = piles.pairingsOf(selectTickets(db, sql`${landfillTickets.key} in ${among(keys)}`));
  const used = namesakes
    .filter(({ loads }) => loads.length > 0)
    .map(({ ticket }) => `${ticket.dumpSiteId} ${ticket.key}`);
  const usedNumbers = new Set(used);
  return ({ pile, ticket }: Entry) =>
    pile === 'onlyTheirs' &&
    ticket !== null &&
    !isCredit(ticket) &&
    usedNumbers.has(`${ticket.dumpSiteId} ${ticket.key}`);
}

export function showEntries(db: Db, piles: Piles, entries: Entry[]): StatementEntry[] {
  const loads = entries.flatMap((entry) => entry.loads);
  const [jobIds, ticketIds] = [
    among(loads.map(({ id }) => id)),
    among(entries.flatMap(({ ticket }) => ticket?.id ?? [])),
  ];
  const { id, kind, note, ticketId, jobId } = landfillDecisions;
  const decisions = db
    .select({ ticketId, jobId, decision: { id, kind, note } })
    .from(landfillDecisions)
    .where(sql`${ticketId} in ${ticketIds} or ${jobId} in ${jobIds}`)
    .orderBy(id)
    .all();
  const ofTicket = new Map(decisions.map((row) => [row.ticketId, row.decision]));
  const ofJob = new Map(decisions.map((row) => [row.jobId, row.decision]));
  const offers = db
    .select()
    .from(landfillOffers)
    .where(sql`${landfillOffers.jobId} in ${jobIds}`)
    .all();
  const offerOf = new Map(offers.map((offer) => [offer.jobId, offer.status]));
  const [showLoad, isTwin] = [loadShower(db, loads), twinFinder(db, piles, entries)];

  return entries.map((entry) => {
    const { pile, ticket, settledAs } = entry;
    const isByWeight = ticket?.link === 'loose' && entry.loads.some(({ key }) => key === null || key !== ticket.key);
    return {
      pile,
      ticket: ticket && { id: ticket.id, ...showFigures(ticket), isBilledTwice: isTwin(entry), isByWeight },
      loads: entry.loads.map((load) => ({ ...showLoad(load), offer: offerOf.get(load.id) ?? null })),
      settledAs,
      decision: (ticket ? ofTicket.get(ticket.id) : ofJob.get(entry.loads[0]?.id ?? 0)) ?? null,
    };
  });
}

/** Pile by pile, with what waits before what is decided. */
export function listEntries(db: Db, statementId: number, only?: Pile | null): List<StatementEntry> {
  const piles = readPiles(db);
  const rank = (entry: Entry) => 2 * pileOrder.indexOf(entry.pile) + (isWaiting(entry) ? 0 : 1);
  const entries = piles
    .entriesOf(requireStatement(db, statementId))
    .filter(({ pile }) => !only || pile === only)
    .sort((one, other) => rank(one) - rank(other));
  return {
    count: () => entries.length,
    rows: ({ limit, offset }) => showEntries(db, piles, entries.slice(offset, offset + limit)),
  };
}
