import { isTicketMissing, type JobStatus, type JobType } from '../../values/job-kinds.ts';

type Haul = { type: JobType; status: JobStatus; weightLbs: number | null; loadedInYard?: boolean };

/** A Dump & Return owes its box back to the customer, so it cannot end in the yard. */
export const mayEndInYard = (type: JobType) => type === 'pickup' || type === 'exchange' || type === 'live-load';

/** Whether or not it has been dumped since. */
export const wasLeftInYard = (job: Haul) =>
  job.status === 'completed' && mayEndInYard(job.type) && job.loadedInYard === true;

/** The ticket of a load that was left in the yard is owed by whoever dumps it. */
export const haulerOwesTicket = (job: Haul) => isTicketMissing(job) && !wasLeftInYard(job);
