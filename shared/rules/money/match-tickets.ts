// Pairs a landfill's tickets with our loads. Every step looks its candidates up, so the time grows as the tickets do.
import { DAY_MS } from '../../values/durations.ts';
import { AGREEING_LBS, isCredit, weightAgrees, type Figures } from './ticket-figures.ts';

/** A box that is hauled on Friday may be dumped on Monday. */
export const DAYS_TO_THE_DUMP = 3;
/** Scale houses start their numbers again, so a number says nothing about a load of long ago. */
const DAYS_OF_A_NUMBER = 45;

/** `key` is a `ticketKey`. A ticket with no `date` has only its statement's last day, `through`. */
export type Ticket = Figures & {
  id: number;
  dumpSiteId: number;
  key: string | null;
  date: string | null;
  through: string;
};
/** `dumpSiteId` is null when the load names no dump. */
export type Load = Figures & { id: number; dumpSiteId: number | null; key: string | null; date: string };

type Numbered = Pick<Ticket, 'dumpSiteId' | 'key'>;
type Dated = { date: string | null; weightLbs: number | null };

const dayNumber = (day: string) => Date.parse(day) / DAY_MS;
const daysAfter = (ticket: Ticket, load: Load) => dayNumber(ticket.date ?? ticket.through) - dayNumber(load.date);
const mayBeAt = (ticket: Ticket, load: Load) => load.dumpSiteId === null || load.dumpSiteId === ticket.dumpSiteId;

/**
 * Each ticket's loads, by the ticket's id. Give the earlier statement's tickets first: where a ticket is billed twice,
 * it is the later one that is left over. `spokenFor` are the numbers of tickets that have their loads already.
 */
export function matchTickets<Ours extends Load>(tickets: Ticket[], loads: Ours[], spokenFor: Numbered[] = []) {
  const pairs = new Map<number, Ours[]>();
  const paired = new Set<Ours>();
  const usedNumbers = new Set(spokenFor.map(({ dumpSiteId, key }) => `${dumpSiteId} ${key}`));

  const waitingTickets = () => tickets.filter((ticket) => !pairs.has(ticket.id) && !isCredit(ticket));
  const isFree = (load: Ours) => !paired.has(load);
  function pair(ticket: Ticket, found: Ours[]) {
    if (found.length === 0) return;
    pairs.set(ticket.id, found);
    for (const load of found) paired.add(load);
    usedNumbers.add(`${ticket.dumpSiteId} ${ticket.key}`);
  }

  const loadsByKey = Map.groupBy(loads, ({ key }) => key);
  for (const [key, namesakes] of Map.groupBy(waitingTickets(), (ticket) => ticket.key)) {
    const numbered = key !== null && loadsByKey.get(key);
    if (!numbered) continue;
    for (const choose of numberSteps) {
      for (const ticket of namesakes) {
        if (pairs.has(ticket.id)) continue;
        const rivals = namesakes.filter((other) => other.dumpSiteId !== ticket.dumpSiteId && !pairs.has(other.id));
        const near = numbered.filter((load) => isFree(load) && isOfThoseDays(ticket, load));
        pair(ticket, choose(ticket, near, rivals));
      }
    }
  }

  // A ticket whose number has its load already is billed twice, and must not take another that weighs the same.
  const isBilledTwice = ({ dumpSiteId, key }: Ticket) => key !== null && usedNumbers.has(`${dumpSiteId} ${key}`);
  for (const days of [0, DAYS_TO_THE_DUMP]) {
    const leftOver = waitingTickets().filter((ticket) => !isBilledTwice(ticket));
    for (const { ticket, load } of onlyCandidates(leftOver, loads.filter(isFree), days)) pair(ticket, [load]);
  }
  return pairs;
}

const isOfThoseDays = (ticket: Ticket, load: Load) => Math.abs(daysAfter(ticket, load)) <= DAYS_OF_A_NUMBER;

/** Is given the free loads with the ticket's number, and other dumps' tickets that have that number too. */
type NumberStep = <Ours extends Load>(ticket: Ticket, loads: Ours[], rivals: Ticket[]) => Ours[];

/** A load that names no dump may be a rival's, unless the weights say whose it is. */
function ownLoads<Ours extends Load>(ticket: Ticket, loads: Ours[], rivals: Ticket[]) {
  const isContested = (load: Ours) =>
    rivals.some(
      (rival) => isOfThoseDays(rival, load) && (weightAgrees(rival, [load]) || !weightAgrees(ticket, [load])),
    );
  return loads.filter((load) => mayBeAt(ticket, load) && (load.dumpSiteId !== null || !isContested(load)));
}

/** Two boxes on one ticket add up to it. If one fits alone, the other was given a wrong number. */
const thoseThatAgree: NumberStep = (ticket, loads, rivals) => {
  const own = ownLoads(ticket, loads, rivals);
  if (weightAgrees(ticket, own)) return own;
  const fitting = own.filter((load) => weightAgrees(ticket, [load]));
  return fitting.length === 1 ? fitting : [];
};

/** Dumps share numbers, so a load that names another one must also fit the ticket's day and weight. */
const theOneNamedElsewhere: NumberStep = (ticket, loads) => {
  const fitting = loads.filter((load) => {
    const days = daysAfter(ticket, load);
    const isThatDay = ticket.date !== null && days >= 0 && days <= DAYS_TO_THE_DUMP;
    return !mayBeAt(ticket, load) && isThatDay && (load.weightLbs === null || weightAgrees(ticket, [load]));
  });
  return fitting.length === 1 ? fitting : [];
};

const numberSteps: NumberStep[] = [thoseThatAgree, ownLoads, theOneNamedElsewhere];

/** The tickets and loads that fit each other by date and weight, and fit nothing else. */
function onlyCandidates<Ours extends Load>(tickets: Ticket[], loads: Ours[], days: number) {
  const [ticketsNear, loadsNear] = [finderOf(tickets, 0, days), finderOf(loads, -days, 0)];
  return tickets.flatMap((ticket) => {
    const load = theOnly(loadsNear(ticket), (each) => mayBeAt(ticket, each));
    return load && theOnly(ticketsNear(load), (each) => mayBeAt(each, load)) ? [{ ticket, load }] : [];
  });
}

/** Finds the items whose weight agrees with another's, and whose day is from `first` to `last` days after it. */
function finderOf<Item extends Dated>(items: Item[], first: number, last: number) {
  const byDay = Map.groupBy(items, ({ date }) => date && dayNumber(date));
  const byDayAndWeight = new Map([...byDay].map(([day, some]) => [day, Map.groupBy(some, (item) => item.weightLbs)]));

  return function* ({ date, weightLbs }: Dated) {
    if (date === null || weightLbs === null) return;
    for (let after = first; after <= last; after++) {
      const byWeight = byDayAndWeight.get(dayNumber(date) + after);
      if (!byWeight) continue;
      for (let off = -AGREEING_LBS; off <= AGREEING_LBS; off++) yield* byWeight.get(weightLbs + off) ?? [];
    }
  };
}

/** Stops at the second, however many loads of a day weigh the same. */
function theOnly<Item>(items: Iterable<Item>, fits: (item: Item) => boolean) {
  let found: Item | undefined;
  for (const item of items) {
    if (!fits(item)) continue;
    if (found) return undefined;
    found = item;
  }
  return found;
}
