import { desc, eq } from 'drizzle-orm';
import { typedJobNumber } from '#shared/values/search.ts';
import type { Actor } from '#server/context.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { matchesSearch } from './search-index.ts';

/** `#12` is that job alone. Anything else is looked for in the search index. */
export function matchesTyped(actor: Actor, search: string) {
  const jobNumber = search.startsWith('#') ? typedJobNumber(search) : undefined;
  return jobNumber === undefined ? matchesSearch(actor, search) : eq(jobs.id, jobNumber);
}

/** The start of an order that puts job 12 first when `12` was typed. */
export function typedJobFirst(search?: string | null) {
  const jobNumber = typedJobNumber(search ?? '');
  return jobNumber === undefined ? [] : [desc(eq(jobs.id, jobNumber))];
}
