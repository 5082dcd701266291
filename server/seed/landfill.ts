// The dumps' statements: the month before last is checked, and last month waits for the user.
import { addFigures } from '#shared/rules/money/ticket-figures.ts';
import { ticketKey } from '#shared/rules/money/ticket-numbers.ts';
import type { Days } from '#shared/schemas/money/landfill-statements.ts';
import { daysOfPeriod } from '#shared/values/periods.ts';
import type { Context } from '../context.ts';
import { todayIn } from '../features/money/books/index.ts';
import { addStatement, decidePile, decideTicket, readPiles } from '../features/money/landfill-statements/index.ts';

/** Each dump's loads of those days as the tickets that it would bill. */
function ticketsByDump({ db }: Context, { from, to }: Days) {
  const loads = readPiles(db)
    .freeLoads(from, to)
    .filter(({ dumpSiteId, cents }) => dumpSiteId && cents !== null);
  return [...Map.groupBy(loads, ({ dumpSiteId }) => dumpSiteId ?? 0)]
    .sort(([one], [other]) => one - other)
    .map(([dumpSiteId, own]) => ({
      dumpSiteId,
      tickets: [...Map.groupBy(own, ({ key }) => key)].map(([key, boxes]) => ({
        key,
        number: key,
        date: boxes[0]?.date ?? to,
        ...addFigures(boxes),
      })),
    }));
}
type Ticket = ReturnType<typeof ticketsByDump>[number]['tickets'][number];

const strayTicket = (number: string, date: string) => ({
  number,
  key: ticketKey(number),
  date,
  weightLbs: 5240,
  cents: 11_921,
});

/** A heavier load, a fee, a load that is left off, and somebody else's ticket. */
function withErrors([heavy, withFee, _leftOff, ...rest]: Ticket[], { to }: Days) {
  const heavier = (ticket: Ticket) => ({
    ...ticket,
    weightLbs: (ticket.weightLbs ?? 0) + 1200,
    cents: (ticket.cents ?? 0) + 2730,
  });
  return [
    ...(heavy ? [heavier(heavy)] : []),
    ...(withFee ? [{ ...withFee, cents: (withFee.cents ?? 0) + 1800 }] : []),
    ...rest,
    strayTicket('T90417', to),
  ];
}

const fileOf = (days: Days) => ({ ...days, fileName: `statement-${days.to.slice(0, 7)}.csv` });

export function seedLandfillStatements(context: Context) {
  const lastMonth = daysOfPeriod('last-month', todayIn(context));
  const monthBefore = daysOfPeriod('last-month', lastMonth.from);

  for (const [index, { dumpSiteId, tickets }] of ticketsByDump(context, monthBefore).entries()) {
    const strays = index === 0 ? [strayTicket('T88206', monthBefore.to)] : [];
    const { id } = addStatement(context, dumpSiteId, { ...fileOf(monthBefore), tickets: [...tickets, ...strays] });
    decidePile(context, id, { pile: 'matched' });
  }
  for (const { ticket } of readPiles(context.db).openTickets()) {
    decideTicket(context, ticket.id, { kind: 'disputed', note: 'The truck number on the ticket is not one of ours.' });
  }

  // The other dumps' statements are still to come. A small company has only this month's loads.
  for (const days of [lastMonth, daysOfPeriod('this-month', todayIn(context))]) {
    const [first] = ticketsByDump(context, days);
    if (!first) continue;
    addStatement(context, first.dumpSiteId, { ...fileOf(days), tickets: withErrors(first.tickets, days) });
    return;
  }
}
