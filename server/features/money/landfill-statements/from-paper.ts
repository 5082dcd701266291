// A statement on paper is our own list, ticked, with the differences typed over it.
import { invalidField } from '#shared/errors.ts';
import { DAYS_TO_THE_DUMP } from '#shared/rules/money/match-tickets.ts';
import { addFigures } from '#shared/rules/money/ticket-figures.ts';
import { ticketKey } from '#shared/rules/money/ticket-numbers.ts';
import type { Days, PaperStatement } from '#shared/schemas/money/landfill-statements.ts';
import { addDays } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { addStatement, findSameStatement, requireDump, withCounts } from './add-statement.ts';
import { readPiles } from './piles.ts';

/** The dump's loads that no statement has yet, with those of the days before, which may have been dumped in these. */
export function loadsToTick(db: Db, dumpSiteId: number, { from, to }: Days) {
  requireDump(db, dumpSiteId);
  return readPiles(db)
    .freeLoads(addDays(from, -DAYS_TO_THE_DUMP), to)
    .filter((load) => load.dumpSiteId === dumpSiteId && load.isExpected);
}

/** Two boxes that were ticked under one number are one ticket. */
function ticketsOf({ tickets }: PaperStatement) {
  const lines = tickets.map(({ jobId, ticketNumber = null, date = null, weight = null, amount = null }) => {
    const key = ticketKey(ticketNumber);
    return { jobId, number: key && ticketNumber, key, date, weightLbs: weight, cents: amount };
  });
  return [...Map.groupBy(lines, (line) => line.key ?? line).values()].map((same) => ({
    number: same[0]?.number ?? null,
    key: same[0]?.key ?? null,
    date: same.find(({ date }) => date)?.date ?? null,
    ...addFigures(same),
    jobIds: same.flatMap(({ jobId }) => jobId ?? []),
  }));
}

export function addPaperStatement(context: Context, dumpSiteId: number, input: PaperStatement) {
  const { db } = context;
  const tickets = ticketsOf(input);
  const same = findSameStatement(db, dumpSiteId, tickets);
  if (same) return withCounts(db, same);

  const unticked = new Set(loadsToTick(db, dumpSiteId, input).map(({ id }) => id));
  for (const [index, { jobId: id }] of input.tickets.entries()) {
    if (!id || unticked.delete(id)) continue;
    throw invalidField(`tickets.${index}.jobId`, { key: 'landfillStatements.problems.notOnTheList', values: { id } });
  }
  return withCounts(db, addStatement(context, dumpSiteId, { ...input, fileName: null, tickets }));
}
