import type { Item } from '#shared/schemas/money/invoices.ts';
import { isBlank } from '#shared/values/blank.ts';

export type TypedLine = { description: string; amount: string; siteId: string };

export type InvoiceValues = {
  customerId: string;
  /** Null until the clerk changes a tick: then every job that waits is taken. */
  jobIds: number[] | null;
  lines: TypedLine[];
  poNumber: string;
  date: string;
  dueDate: string;
};

export const blankLine: TypedLine = { description: '', amount: '', siteId: '' };

const isUnused = ({ description, amount }: TypedLine) => isBlank(description) && isBlank(amount);

/** What the form asks for, among what still waits. */
export function choose({ jobIds: ticked, lines: typed, ...heading }: InvoiceValues, waiting: Item[]) {
  const jobs = waiting.filter(({ kind }) => kind === 'job');
  const jobIds = jobs.flatMap(({ jobId }) => (jobId && (ticked?.includes(jobId) ?? true) ? jobId : []));
  // Only from the end, so that a problem's row number is that of the form.
  const lines = typed.slice(0, typed.findLastIndex((line) => !isUnused(line)) + 1);
  // Asked for neither jobs nor lines, the server takes all that waits: right only when that is adjustments alone.
  const takesAdjustments = jobIds.length > 0 || (jobs.length === 0 && lines.length === 0 && waiting.length > 0);
  return { body: { ...heading, jobIds, lines }, takesAdjustments, isEmpty: !takesAdjustments && lines.length === 0 };
}
