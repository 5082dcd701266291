import type { Request } from 'express';
import type { PageQuery } from '#shared/schemas/fields.ts';
import { Reply } from './reply.ts';

export type Window = { limit: number; offset: number };

/** Not SQLite's -1, because some lists do arithmetic with their limit. */
export const EVERY_ROW: Window = { limit: Number.MAX_SAFE_INTEGER, offset: 0 };

/** A list that is cut into pages by SQL. Counting costs a scan, so it is done only when asked for. */
export type List<Row> = { rows: (window: Window) => Row[]; count: () => number };

export function paged<Row>({ query, req }: { query: PageQuery; req: Request }, list: List<Row>) {
  const { limit, offset } = query;
  // One row too many tells whether there is a next page.
  const rows = list.rows({ limit: limit + 1, offset });

  const headers: Record<string, string> = {};
  if (rows.length > limit) {
    const next = new URL(req.originalUrl, 'http://any');
    next.searchParams.set('offset', String(offset + limit));
    headers.Link = `<${next.pathname}${next.search}>; rel="next"`;
  }
  if (query.count) headers['X-Total-Count'] = String(list.count());
  return new Reply({ body: rows.slice(0, limit), headers });
}

/** For lists that stay short by nature, such as users and dump sites. */
export function wholeList<Row>(rows: Row[]): List<Row> {
  return { rows: ({ limit, offset }) => rows.slice(offset, offset + limit), count: () => rows.length };
}
