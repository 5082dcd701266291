import type { Entry } from '#shared/schemas/money/books.ts';
import type { Customer } from '#shared/schemas/records/customers.ts';
import type { SearchResults } from '#shared/schemas/views/search.ts';
import type { Container } from '#shared/schemas/work/containers.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { isCreditNote } from '#shared/values/book-kinds.ts';
import { typedJobNumber } from '#shared/values/search.ts';

export type Hit =
  | { kind: 'job'; record: Job }
  | { kind: 'customer'; record: Customer }
  | { kind: 'box'; record: Container }
  | { kind: 'entry'; record: Entry };

/** The job, boxes, invoices and checks whose number was typed, then customers, then other jobs. */
export function toHits({ jobs, customers, entries = [], containers = [] }: SearchResults, search: string): Hit[] {
  const jobNumber = typedJobNumber(search);
  const jobHits = jobs.map((record): Hit => ({ kind: 'job', record }));
  return [
    ...jobHits.filter((hit) => hit.record.id === jobNumber),
    ...containers.map((record): Hit => ({ kind: 'box', record })),
    ...entries.map((record): Hit => ({ kind: 'entry', record })),
    ...customers.map((record): Hit => ({ kind: 'customer', record })),
    ...jobHits.filter((hit) => hit.record.id !== jobNumber),
  ];
}

/** The parameter of the address that opens a job or an entry. */
export function dialogOf(hit: Exclude<Hit, { kind: 'customer' | 'box' }>) {
  if (hit.kind === 'job') return 'job';
  if (hit.record.kind === 'invoice') return 'invoice';
  return isCreditNote(hit.record.kind) ? 'credit' : 'payment';
}
