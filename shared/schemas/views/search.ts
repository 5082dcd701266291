import { z } from 'zod';
import { line } from '../fields.ts';
import { entryRecord } from '../money/books.ts';
import { customerRecord } from '../records/customers.ts';
import { containerRecord } from '../work/containers.ts';
import { jobRecord } from '../work/jobs/job-record.ts';

export const searchQuery = z.object({ search: line.default('') });

/** The best few of each. The lists' own `search` filters page through the rest. */
export const searchResults = z.object({
  jobs: z.array(jobRecord),
  customers: z.array(customerRecord),
  /** Invoices, credit notes and checks of that number. Only for billing roles, while the books are in use. */
  entries: z.array(entryRecord).optional(),
  /** The boxes of that number. Left out when there are none. */
  containers: z.array(containerRecord).optional(),
});
export type SearchResults = z.infer<typeof searchResults>;
