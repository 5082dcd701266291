// Each search is told what those before it found, so that no dollar is counted twice.
import { leakKinds, type LeakRow, type MoneyLeft } from '#shared/schemas/views/money-left.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { owedItemOf } from '#server/features/money/books/index.ts';
import { strayTickets } from '#server/features/money/landfill-statements/index.ts';
import { findCustomer } from '#server/features/records/customers/index.ts';
import { driversCash } from './drivers-cash.ts';
import { idleBoxes } from './idle-boxes.ts';
import { jobLeaks } from './job-leaks.ts';
import type { Findings, Leak, Question, Search } from './leak.ts';
import { losingCustomers } from './losing-customers.ts';
import { mayBeLoadOf, type StrayTicket, type Weightless } from './missing-weight.ts';
import { notInvoiced } from './not-invoiced.ts';

const LISTED_ROWS = 100;

function ticketLeak(ticket: StrayTicket, position: number, weightless: Weightless[]): Leak {
  // If it is a load of ours, it is an ordinary cost and no loss.
  const mayBeOurs = !ticket.isDisputed && weightless.some((job) => mayBeLoadOf(job, ticket));
  return {
    kind: 'stray-ticket',
    key: `ticket-${ticket.statementId}-${position}`,
    name: ticket.dumpName,
    day: ticket.date,
    // A statement may give weights alone.
    cents: ticket.cents || null,
    isEstimate: mayBeOurs,
    notes: [{ kind: ticket.isDisputed ? 'disputed' : mayBeOurs ? 'mayBeOurs' : 'notOurs' }],
    ticket: { statementId: ticket.statementId, number: ticket.ticketNumber },
  };
}

function findLeaks(search: Search): Findings {
  const cash = driversCash(search);
  const uninvoiced = notInvoiced(search, cash.ofJob);
  const stray = strayTickets(search.db);
  const tickets = new Set(stray);
  const listedJobIds = new Set(uninvoiced.leaks.map(({ job }) => job?.id));
  const ofJobs = jobLeaks(search, { listedJobIds, cashOfJob: cash.ofJob, tickets });
  const losing = losingCustomers(search, ofJobs);
  const takenForHauls = stray.filter((ticket) => !tickets.has(ticket));
  const ofTickets = [...tickets].map((ticket, position) => ticketLeak(ticket, position, ofJobs.weightless));
  return {
    leaks: [uninvoiced.leaks, ofJobs.leaks, idleBoxes(search), ofTickets, cash.leaks, losing.leaks].flat(),
    covered: [
      ...uninvoiced.covered,
      ...takenForHauls.map(({ cents }) => ({ kind: 'stray-ticket' as const, cents })),
      ...losing.covered,
    ],
  };
}

function totalsOf(leaks: Leak[]) {
  const sum = (some: Leak[]) => toAmount(some.reduce((total, { cents }) => total + (cents ?? 0), 0));
  return {
    count: leaks.length,
    sure: sum(leaks.filter(({ isEstimate }) => !isEstimate)),
    estimated: sum(leaks.filter(({ isEstimate }) => isEstimate)),
    withoutFigure: leaks.filter(({ cents }) => cents === null).length,
  };
}

/** Those with no figure come last. Among equals the oldest leads. */
const largestFirst = (one: Leak, other: Leak) =>
  (other.cents ?? -1) - (one.cents ?? -1) || (one.day ?? '').localeCompare(other.day ?? '');

function toRow(db: Db, { kind: _kind, cents, name, job, ...row }: Leak): LeakRow {
  return {
    ...row,
    amount: toAmount(cents),
    name: name ?? ((row.customerId && findCustomer(db, row.customerId)?.name) || null),
    job: job && owedItemOf(db, job.id) ? { ...job, state: 'in-books' } : job,
  };
}

export function findMoneyLeft(db: Db, question: Question): MoneyLeft {
  const { leaks, covered } = findLeaks({ ...question, db });
  const groups = leakKinds.map((kind) => {
    const ofKind = leaks.filter((leak) => leak.kind === kind).toSorted(largestFirst);
    const elsewhere = covered.filter((each) => each.kind === kind);
    return {
      kind,
      ...totalsOf(ofKind),
      rows: ofKind.slice(0, LISTED_ROWS).map((leak) => toRow(db, leak)),
      countedElsewhere: { count: elsewhere.length, amount: toAmount(totalCents(elsewhere)) },
    };
  });
  return { from: question.from, to: question.to, ...totalsOf(leaks), groups };
}
