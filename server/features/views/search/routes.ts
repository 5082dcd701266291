import { searchQuery, searchResults } from '#shared/schemas/views/search.ts';
import { route } from '#server/http/route.ts';
import { searchEverything } from './search-everything.ts';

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
