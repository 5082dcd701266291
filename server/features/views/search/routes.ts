import { can } from '#shared/permissions.ts';
import { searchQuery, searchResults, type SearchResults } from '#shared/schemas/views/search.ts';
import type { Context } from '#server/context.ts';
import { areBooksInUse } from '#server/features/money/books/index.ts';
import { listCustomers } from '#server/features/records/customers/index.ts';
import { nearestMatches } from '#server/features/work/jobs/index.ts';
import { route } from '#server/http/route.ts';
import { boxesNumbered } from './numbered-boxes.ts';
import { entriesNumbered } from './numbered-entries.ts';

const MAX_JOBS = 8;
const MAX_CUSTOMERS = 4;
const MAX_ENTRIES = 6;

function searchEverything(context: Context, search: string): SearchResults {
  if (!search) return { jobs: [], customers: [] };
  const seesBooks = can(context.actor, 'billing.manage') && areBooksInUse(context.db);
  const containers = boxesNumbered(context.db, search);
  return {
    jobs: nearestMatches(context, search, MAX_JOBS),
    customers: listCustomers(context.db, search).rows({ limit: MAX_CUSTOMERS, offset: 0 }),
    ...(seesBooks && { entries: entriesNumbered(context.db, search, MAX_ENTRIES) }),
    ...(containers.length > 0 && { containers }),
  };
}

export const searchRoutes = [
  route({
    method: 'get',
    path: '/search',
    summary:
      'The best few jobs, customers, boxes and entries for a number, name, phone, address, invoice, check or ticket',
    permission: 'desk.read',
    query: searchQuery,
    reply: searchResults,
    handle: ({ context, query }) => searchEverything(context, query.search),
  }),
];
