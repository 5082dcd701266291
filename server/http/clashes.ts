import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { AppError } from '#shared/errors.ts';
import type { Call, Route } from './route.ts';

/** What the body of any route with `edits` may carry beside its own fields. */
export const seenInput = z.object({
  seen: z
    .record(z.string(), z.unknown())
    .nullable()
    .optional()
    .describe('The record, or some of its fields, as last read; null if there was none. A change since gives 409.'),
});

/**
 * Refuses a write that rests on an old reading of its record. It compares values and not a counter, so it notices
 * every writer, such as an import or a merge, and none of them has to know about it.
 */
export function refuseClash({ edits }: Route, call: Call) {
  if (!edits) return;
  const { seen } = seenInput.parse(call.req.body ?? {});
  if (seen === undefined) return;

  // As JSON, since that is how the caller read it.
  const current: object | null = JSON.parse(JSON.stringify(edits(call) ?? null));
  if (stillHolds(seen, current)) return;
  throw new AppError('stale_version', { reason: current ? 'shell.clash.hasChanged' : 'shell.clash.isGone', current });
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Only the fields that both have are compared, at any depth. */
function stillHolds(seen: unknown, current: unknown): boolean {
  if (!isRecord(seen) || !isRecord(current)) return isDeepStrictEqual(seen, current);
  return Object.entries(current).every(([name, value]) => seen[name] === undefined || stillHolds(seen[name], value));
}

/** For a route that edits only these fields of a larger record. */
export function onlyFields(record: object, names: string[]) {
  return Object.fromEntries(Object.entries(record).filter(([name]) => names.includes(name)));
}
