import { searchQuery, searchResults, type SearchResults } from '#shared/schemas/views/search.ts';
import type { Context } from '#server/context.ts';
import { listCustomers } from '#server/features/records/customers/index.ts';
import { nearestMatches } from '#server/features/work/jobs/index.ts';
import { route } from '#server/http/route.ts';

const MAX_JOBS = 8;
const MAX_CUSTOMERS = 4;

function searchEverything(context: Context, search: string): SearchResults {
  if (!search) return { jobs: [], customers: [] };
  return {
    jobs: nearestMatches(context, search, MAX_JOBS),
    customers: listCustomers(context.db, search).rows({ limit: MAX_CUSTOMERS, offset: 0 }),
  };
}

export const searchRoutes = [
  route({
    method: 'get',
    path: '/search',
    summary: 'The best few jobs and customers for a number, name, phone, address, invoice or ticket',
    permission: 'desk.read',
    query: searchQuery,
    reply: searchResults,
    handle: ({ context, query }) => searchEverything(context, query.search),
  }),
];
