import { xor } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { AppError, invalidField } from '#shared/errors.ts';
import { isCredit } from '#shared/rules/money/ticket-figures.ts';
import type { Decided, PileDecision, TicketDecision } from '#shared/schemas/money/landfill-statements.ts';
import type { Pile } from '#shared/values/landfill-kinds.ts';
import { userIdOf, type Context } from '#server/context.ts';
import { prepared } from '#server/db/connection.ts';
import { rowInserter } from '#server/db/row-inserter.ts';
import { landfillDecisions } from '#server/db/schema/landfill-statements.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireJob } from '#server/features/work/jobs/index.ts';
import { disputeTicket, fillFromTicket, takeTicket, type Applied } from './apply-ticket.ts';
import { snapshotOf } from './job-parts.ts';
import { loadsById } from './loads.ts';
import { isWaiting, readPiles, type Pairing } from './piles.ts';
import { linkedTicketId, requireStatement, requireTicket, setTicket } from './tickets.ts';
import { offerWeight } from './weight-offers.ts';

type Decision = Pick<TicketDecision, 'kind' | 'note'>;

const pilesFor: Record<Decision['kind'], Pile[]> = {
  approved: ['matched'],
  taken: ['weightDiffers', 'costDiffers'],
  disputed: ['matched', 'weightDiffers', 'costDiffers', 'onlyTheirs'],
  accepted: ['onlyTheirs'],
  // A weight that differs may be that of a second box.
  linked: ['onlyTheirs', 'weightDiffers'],
};

const insertRow = prepared((db) => rowInserter(db, landfillDecisions));

function insertDecision(context: Context, row: Omit<typeof landfillDecisions.$inferInsert, 'createdAt'>) {
  const { db, actor, now } = context;
  return insertRow(db)({ ...row, createdAt: now.toISOString(), createdById: userIdOf(actor) });
}

const logDecision = (context: Context, entityId: number, kind: string, after: object) =>
  recordEvent(context, { entity: 'landfill-statement', entityId, kind, after });

const hasChanged = () => new AppError('stale_version', { reason: 'landfillStatements.problems.changed' });

/** Comes after the jobs are saved, since saving a linked job unsettles its ticket. Gives the number of new offers. */
function keepDecision(context: Context, pairing: Pairing, { kind, note }: Decision, applied: Applied[]) {
  const { db } = context;
  const { ticket, loads, settledAs } = pairing;
  const hadIds = loads.map(({ id }) => id);
  const changes = applied
    .filter(({ before, after }) => before.version !== after.version)
    .map(({ before, after }) => ({ jobId: before.id, before: snapshotOf(before), after: snapshotOf(after) }));
  const undoing = { settledAs, linkedJobIds: ticket.link === 'linked' ? hadIds : [], changes };
  const id = insertDecision(context, { statementId: ticket.statementId, ticketId: ticket.id, kind, note, undoing });

  const jobIds = new Set([...hadIds, ...applied.map(({ before }) => before.id)]);
  setTicket(db, ticket.id, [...jobIds], kind === 'linked' ? null : kind);
  return sumBy(applied, ({ before, offeredLbs }) =>
    offeredLbs === undefined ? 0 : offerWeight(db, id, before.id, offeredLbs),
  );
}

function loadToLink(context: Context, jobId: number, isMatched: (jobId: number) => boolean) {
  const { db } = context;
  const [load] = loadsById(db, [requireJob(context, jobId).id]);
  if (!load) throw invalidField('jobId', 'landfillStatements.problems.notALoad');
  if (isMatched(jobId) || linkedTicketId(db, jobId))
    throw invalidField('jobId', 'landfillStatements.problems.hasTicket');
  return load;
}

export function decideTicket(context: Context, ticketId: number, input: TicketDecision): Decided {
  const { kind, note, jobId, seenJobIds } = input;
  const ticket = requireTicket(context.db, ticketId);
  const piles = readPiles(context.db);
  const [pairing] = piles.pairingsOf([ticket]);
  if (!pairing || !pilesFor[kind].includes(pairing.pile)) throw hasChanged();
  const { loads, settledAs } = pairing;
  const jobIds = loads.map(({ id }) => id);
  if (seenJobIds && xor(seenJobIds, jobIds).length > 0) throw hasChanged();
  // A dispute ends in another decision. Any other must be undone first.
  if (settledAs !== null && (settledAs !== 'disputed' || kind === 'disputed')) {
    throw new AppError('already_settled', { reason: 'landfillStatements.problems.decided' });
  }
  if (kind === 'linked' && isCredit(ticket)) throw invalidField('jobId', 'landfillStatements.problems.credit');

  const apply = {
    approved: () => takeTicket(context, ticket, loads, note),
    taken: () => takeTicket(context, ticket, loads, note),
    disputed: () => disputeTicket(context, loads, note),
    accepted: () => [],
    linked: () => fillFromTicket(context, ticket, loadToLink(context, jobId ?? 0, piles.isMatched), loads),
  }[kind];
  const offers = keepDecision(context, pairing, input, apply());
  logDecision(context, ticket.statementId, `ticket-${kind}`, { number: ticket.number, jobId, note });
  return { count: 1, offers };
}

/** Sets aside loads that the landfill has not billed: all that wait, or one. A later statement can still have them. */
export function excuseLoads(context: Context, statementId: number, note?: string | null, onlyJobId?: number): Decided {
  const { db } = context;
  const jobIds = readPiles(db)
    .onlyOursOf(requireStatement(db, statementId))
    .filter(isWaiting)
    .flatMap(({ loads }) => loads.map(({ id }) => id))
    .filter((id) => onlyJobId === undefined || id === onlyJobId);
  if (onlyJobId !== undefined && jobIds.length === 0) throw hasChanged();

  for (const jobId of jobIds) insertDecision(context, { statementId, jobId, kind: 'excused', note });
  if (jobIds.length > 0) logDecision(context, statementId, 'loads-excused', { jobIds, note });
  return { count: jobIds.length, offers: 0 };
}

/** Decides all that waits in a pile: approves the matched, takes the landfill's figures, or excuses our own loads. */
export function decidePile(context: Context, statementId: number, { pile, note }: PileDecision): Decided {
  const { db, hooks } = context;
  if (pile === 'onlyOurs') return excuseLoads(context, statementId, note);
  const kind = pile === 'matched' ? 'approved' : 'taken';
  const waiting = readPiles(db)
    .ticketsOf(requireStatement(db, statementId))
    .filter((pairing) => pairing.pile === pile && isWaiting(pairing));

  const take = (pairing: Pairing) =>
    keepDecision(context, pairing, { kind, note }, takeTicket(context, pairing.ticket, pairing.loads, note));
  const offers = hooks.job.savingMany(db, () => sumBy(waiting, take));
  if (waiting.length > 0) logDecision(context, statementId, `pile-${kind}`, { pile, count: waiting.length, note });
  return { count: waiting.length, offers };
}
