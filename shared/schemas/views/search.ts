import { z } from 'zod';
import { line } from '../fields.ts';
import { customerRecord } from '../records/customers.ts';
import { jobRecord } from '../work/jobs/job-record.ts';

export const searchQuery = z.object({ search: line.default('') });

/** The best few of each. The lists' own `search` filters page through the rest. */
export const searchResults = z.object({ jobs: z.array(jobRecord), customers: z.array(customerRecord) });
export type SearchResults = z.infer<typeof searchResults>;
