import { loadingTypes } from '../../values/container-kinds.ts';
import { isTicketMissing, type JobStatus, type JobType } from '../../values/job-kinds.ts';

type Haul = { type: JobType; status: JobStatus; weightLbs: number | null; loadedInYard?: boolean | null };

export const mayEndInYard = (type: JobType) => loadingTypes.includes(type);

/** Whether or not it has been dumped since. */
export const wasLeftInYard = (job: Haul) =>
  job.status === 'completed' && mayEndInYard(job.type) && job.loadedInYard === true;

/** The ticket of a load that was left in the yard is owed by whoever dumps it. */
export const haulerOwesTicket = (job: Haul) => isTicketMissing(job) && !wasLeftInYard(job);
