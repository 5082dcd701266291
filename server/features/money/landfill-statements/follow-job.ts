import { and, eq, ne } from 'drizzle-orm';
import { dumpSiteIdOf } from '#shared/rules/money/dump-cost.ts';
import { ticketKey } from '#shared/rules/money/ticket-numbers.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { landfillOffers } from '#server/db/schema/landfill-statements.ts';
import { differsIn } from './job-parts.ts';
import { linkedJobIds, linkedTicketId, requireTicket, setTicket, type TheirTicket } from './tickets.ts';

export const isLoad = (job: JobRow) =>
  job.deletedAt === null && job.status === 'completed' && weightRule(job.type) !== 'none';

/** Whether the job was given another number or dump than the ticket's. */
function hasLeft(ticket: TheirTicket, job: JobRow, before: JobRow) {
  const [key, siteId] = [ticketKey(job.scaleTicketNumber), dumpSiteIdOf(job)];
  const isRenumbered = key !== ticketKey(before.scaleTicketNumber) && key !== ticket.key && ticket.key !== null;
  return isRenumbered || (siteId !== dumpSiteIdOf(before) && siteId !== ticket.dumpSiteId);
}

/** A decision holds for the figures that it saw. With others its ticket waits again, and may have lost the load. */
export function followLandfillTickets({ db }: Context, job: JobRow, before?: JobRow) {
  const ticketId = before && isLoad(before) ? linkedTicketId(db, job.id) : undefined;
  if (!before || !ticketId) return;
  const isGone = !isLoad(job) || hasLeft(requireTicket(db, ticketId), job, before);
  const isReweighed = differsIn('weight', job, before);
  const hasNewCost = job.dumpCostCents !== before.dumpCostCents || job.dumpCostStatus !== before.dumpCostStatus;
  if (!isGone && !isReweighed && !hasNewCost) return;

  const staying = linkedJobIds(db, ticketId).filter((id) => !isGone || id !== job.id);
  setTicket(db, ticketId, staying, null);
  if (!isGone && !isReweighed) return;
  db.delete(landfillOffers)
    .where(and(eq(landfillOffers.jobId, job.id), ne(landfillOffers.status, 'accepted')))
    .run();
}
