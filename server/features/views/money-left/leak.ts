import type { LeakKind, LeakNote, LeakRow } from '#shared/schemas/views/money-left.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';

/** What the page asks, in a form that can be handed to a worker. */
export type Question = { from: string; to: string; today: string; timeZone: string };
export type Search = Question & { db: Db };

/** `cents` is null where there is no ground for an estimate. */
export type Figure = { cents: number | null; notes: LeakNote[] };

/** A row before it is shown. Its customer's name is looked up only if it is among the largest. */
export type Leak = Omit<LeakRow, 'amount' | 'name'> & Figure & { kind: LeakKind; name?: string };

/** What would have been a row, had a row of another kind not stood for it. */
export type Covered = { kind: LeakKind; cents: number };

export type Findings = { leaks: Leak[]; covered: Covered[] };

export const aboutJob = ({ id, type, dumpsterSize, customerId, serviceDate, reconciledAt }: JobRow) => ({
  key: `job-${id}`,
  customerId: customerId ?? undefined,
  day: serviceDate ?? undefined,
  job: { id, type, dumpsterSize, state: reconciledAt ? ('billed' as const) : ('unbilled' as const) },
});

/** Takes off what is counted elsewhere or is in hand, down to nothing, and says so. */
export function lowered<Each extends Figure>(figure: Each, byCents: number, why: LeakNote['kind']): Each {
  const less = Math.min(figure.cents ?? 0, byCents);
  if (figure.cents === null || less <= 0) return figure;
  return { ...figure, cents: figure.cents - less, notes: [...figure.notes, { kind: why, amount: toAmount(less) }] };
}
