// What each decision makes of a ticket's jobs.
import { shareOut, shareWeight, weightAgrees } from '#shared/rules/money/ticket-figures.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { approveDumpCost } from '#server/features/money/dump-costs/index.ts';
import { findDumpSite } from '#server/features/records/dump-sites/index.ts';
import { requireJob, saveJob, type JobColumns } from '#server/features/work/jobs/index.ts';
import type { OurLoad } from './loads.ts';
import type { TheirTicket } from './tickets.ts';
import { FROM_STATEMENT, takesWeightAtOnce } from './weight-offers.ts';

/** `offeredLbs` is a weight that the job's bill keeps it from taking at once. */
export type Applied = { before: JobRow; after: JobRow; offeredLbs?: number };

function dumpOfTicket({ db }: Context, { dumpSiteId }: TheirTicket): JobColumns {
  return { dumpSiteId, dumpFacility: findDumpSite(db, dumpSiteId)?.name };
}

function saveWeighed(context: Context, before: JobRow, columns: JobColumns, weightLbs?: number): Applied {
  const isOffered = weightLbs !== undefined && !takesWeightAtOnce(context, before, weightLbs);
  const changes = isOffered ? columns : { ...columns, weightLbs };
  const isChanged = Object.values(changes).some((value) => value !== undefined);
  const after = isChanged ? saveJob(context, before, changes, FROM_STATEMENT) : before;
  return { before, after, offeredLbs: isOffered ? weightLbs : undefined };
}

const weightsOf = (loads: OurLoad[]) => loads.map(({ weightLbs }) => weightLbs);

/** Costs that add up already stay as they are. Otherwise each box bears its weight's share. */
function costsOf({ cents }: TheirTicket, loads: OurLoad[], weights: (number | null)[]) {
  if (cents === null) return [];
  const ours = loads.map((load) => load.cents);
  const isAgreed = ours.reduce<number>((total, each) => total + (each ?? 0), 0) === cents;
  if (isAgreed) return ours;
  return shareOut(
    cents,
    weights.map((weight) => weight ?? 0),
  );
}

/** Gives the loads the ticket's number, dump and figures, where ours differ, and approves their cost. */
export function takeTicket(context: Context, ticket: TheirTicket, loads: OurLoad[], notes?: string | null) {
  const weights = weightAgrees(ticket, loads) ? undefined : shareWeight(ticket.weightLbs ?? 0, weightsOf(loads));
  const costs = costsOf(ticket, loads, weights ?? weightsOf(loads));
  return loads.map((load, index): Applied => {
    const columns = {
      ...(ticket.key !== null && load.key !== ticket.key && { scaleTicketNumber: ticket.number }),
      ...(load.dumpSiteId !== ticket.dumpSiteId && dumpOfTicket(context, ticket)),
    };
    const applied = saveWeighed(context, requireJob(context, load.id), columns, weights?.[index]);

    let job = applied.after;
    const dumpCostCents = costs[index];
    if (dumpCostCents !== undefined && dumpCostCents !== job.dumpCostCents) {
      const dumpCostStatus = dumpCostCents === null ? null : 'pending';
      job = saveJob(context, job, { dumpCostCents, dumpCostStatus }, FROM_STATEMENT);
    }
    const needsApproval = job.dumpCostCents !== null && (job.dumpCostStatus !== 'approved' || notes);
    return { ...applied, after: needsApproval ? approveDumpCost(context, job, { approved: true, notes }) : job };
  });
}

/** Our own figures stay, marked as rejected in Dump Records. */
export function disputeTicket(context: Context, loads: OurLoad[], notes?: string | null) {
  return loads.map(({ id, cents }): Applied => {
    const before = requireJob(context, id);
    return { before, after: cents === null ? before : approveDumpCost(context, before, { approved: false, notes }) };
  });
}

/** Fills in only what the load lacks. `others` are the boxes that the ticket has already. */
export function fillFromTicket(context: Context, ticket: TheirTicket, load: OurLoad, others: OurLoad[]) {
  const columns = {
    ...(ticket.key !== null && load.key === null && { scaleTicketNumber: ticket.number }),
    ...(load.dumpName === null && dumpOfTicket(context, ticket)),
  };
  const lacksWeight = load.weightLbs === null && ticket.weightLbs !== null;
  const share = lacksWeight ? shareWeight(ticket.weightLbs ?? 0, [null, ...weightsOf(others)])[0] : undefined;
  return [saveWeighed(context, requireJob(context, load.id), columns, share || undefined)];
}
