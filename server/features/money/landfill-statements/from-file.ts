import { eq } from 'drizzle-orm';
import { AppError, errorText } from '#shared/errors.ts';
import { addFigures } from '#shared/rules/money/ticket-figures.ts';
import type { StatementOptions, StatementPreview } from '#shared/schemas/money/landfill-statements.ts';
import { toAmount } from '#shared/values/money.ts';
import { landfillLayouts } from '#server/db/schema/landfill-statements.ts';
import type { Call } from '#server/http/route.ts';
import { requireUpload } from '#server/http/uploads.ts';
import { addStatement, findSameStatement, requireDump, withCounts } from './add-statement.ts';
import { readStatement, type ReadStatement } from './reading/read-statement.ts';
import { showFigures } from './show-entries.ts';

type FileCall = Call<'billing.manage', { id: number }, unknown, StatementOptions>;

export function readSentFile({ context: { db, timeZone }, services, params, body, uploads }: FileCall) {
  const { id } = requireDump(db, params.id);
  const remembered = db.select().from(landfillLayouts).where(eq(landfillLayouts.dumpSiteId, id)).get();
  return readStatement(services, requireUpload(uploads, 'file'), { ...body, remembered, timeZone });
}

export async function previewFile(call: FileCall): Promise<StatementPreview> {
  const { tickets, problem, layout, ...read } = await readSentFile(call);
  const { weightLbs, cents } = addFigures(tickets);
  const dates = tickets.flatMap(({ date }) => date ?? []).sort();
  const [from, to] = [dates[0], dates.at(-1)];
  return {
    ...read,
    problem: problem ? errorText(new AppError(problem.code, problem.details), call.t) : null,
    ticketCount: tickets.length,
    weightLbs,
    total: toAmount(cents),
    dated: from && to ? { from, to } : null,
    firstTicket: tickets[0] ? showFigures(tickets[0]) : null,
    sameAsId: findSameStatement(call.context.db, call.params.id, tickets)?.id ?? null,
  };
}

export function loadFile({ context, params, body, uploads }: FileCall, read: ReadStatement) {
  const { tickets, layout, problem, columns } = read;
  const { db } = context;
  if (problem) throw new AppError(problem.code, problem.details);
  const same = findSameStatement(db, params.id, tickets);
  if (same) return withCounts(db, same);

  // A guess must not displace a correction. With no headings, it could not be told from the next file's either.
  const remember = db.insert(landfillLayouts).values({ dumpSiteId: params.id, ...layout });
  if (body.columns || body.unit) remember.onConflictDoUpdate({ target: landfillLayouts.dumpSiteId, set: layout }).run();
  else if (columns.some(({ heading }) => heading)) remember.onConflictDoNothing().run();

  const fileName = requireUpload(uploads, 'file').name;
  return withCounts(db, addStatement(context, params.id, { from: body.from, to: body.to, fileName, tickets }));
}
