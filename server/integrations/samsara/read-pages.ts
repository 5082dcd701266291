import { setTimeout as wait } from 'node:timers/promises';
import { z } from 'zod';
import { fetchJson, orNull, OutsideError, readableRows } from '../fetch-json.ts';

const TIMEOUT_MS = 10_000;
const MAX_TRIES = 3;
const MAX_PAGES = 200;
const FIRST_BACKOFF_MS = 250;
const USUAL_THROTTLE_MS = 1000;
/** Someone is waiting for the page. A longer pause is reported, and the cache sits it out. */
const MAX_PAUSE_MS = 5000;

export type SamsaraAccount = { baseUrl: string; token: string; stopping: AbortSignal };
type Query = Record<string, string | undefined>;

const pagination = orNull(z.object({ endCursor: orNull(z.string()), hasNextPage: z.boolean() }));

export async function readPage<Row>(account: SamsaraAccount, path: string, query: Query, row: z.ZodType<Row>) {
  const { baseUrl, token, stopping } = account;
  const headers = { Authorization: `Bearer ${token}`, 'X-Samsara-Version': '2025-06-11' };
  const page = z.object({ data: readableRows(row).nullable(), pagination });

  for (let tries = 1; ; tries++) {
    try {
      return await fetchJson({ baseUrl, path, query, headers, timeoutMs: TIMEOUT_MS, stopping }, page);
    } catch (error) {
      const pauseMs = error instanceof OutsideError ? pauseAfter(error, tries) : undefined;
      if (pauseMs === undefined || pauseMs > MAX_PAUSE_MS || tries === MAX_TRIES) throw error;
      await wait(pauseMs, undefined, { signal: stopping }).catch(() => Promise.reject(error));
    }
  }
}

/** Undefined when trying again cannot help. */
function pauseAfter({ problem, status, retryAfterMs }: OutsideError, tries: number) {
  if (problem === 'throttled') return retryAfterMs ?? USUAL_THROTTLE_MS;
  return status >= 500 ? FIRST_BACKOFF_MS * 2 ** (tries - 1) : undefined;
}

export async function readAllPages<Row>(account: SamsaraAccount, path: string, query: Query, row: z.ZodType<Row>) {
  const rows: Row[] = [];
  const cursors = new Set<string | undefined>();
  let after: string | undefined;

  while (!cursors.has(after)) {
    // Part of a fleet must not pass for all of it.
    if (cursors.size === MAX_PAGES) throw new OutsideError('unreadable');
    cursors.add(after);
    const page = await readPage(account, path, { ...query, after }, row);
    rows.push(...(page.data ?? []));
    if (page.pagination?.hasNextPage && page.pagination.endCursor) after = page.pagination.endCursor;
  }
  return rows;
}
