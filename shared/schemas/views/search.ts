import { z } from 'zod';
import { line } from '../fields.ts';
import { entryRecord } from '../money/books.ts';
import { customerRecord } from '../records/customers.ts';
import { jobRecord } from '../work/jobs/job-record.ts';

export const searchQuery = z.object({ search: line.default('') });

/** The best few of each. The lists' own `search` filters page through the rest. */
export const searchResults = z.object({
  jobs: z.array(jobRecord),
  customers: z.array(customerRecord),
  /** Invoices, credit notes and checks of that number. Only for billing roles, while the books are in use. */
  entries: z.array(entryRecord).optional(),
});
export type SearchResults = z.infer<typeof searchResults>;
