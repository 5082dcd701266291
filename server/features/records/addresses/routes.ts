import { connectionTest } from '#shared/schemas/platform/settings.ts';
import {
  autocompleteInput,
  autocompleteReply,
  placeDetailsInput,
  placeDetailsReply,
} from '#shared/schemas/records/addresses.ts';
import { route } from '#server/http/route.ts';
import { chooseAddress, suggestAddresses, testProvider } from './suggest-addresses.ts';

export const addressRoutes = [
  route({
    method: 'post',
    path: '/places/autocomplete',
    summary: "Addresses that complete the input: the company's own places, then the provider's",
    permission: 'dispatch.write',
    body: autocompleteInput,
    reply: autocompleteReply,
    perform: ({ services, t, body }) => suggestAddresses(services, t, body),
  }),
  route({
    method: 'post',
    path: '/places/details',
    summary: 'The full address of a chosen suggestion',
    permission: 'dispatch.write',
    body: placeDetailsInput,
    reply: placeDetailsReply,
    perform: async ({ services, body }) => ({ result: { formatted_address: await chooseAddress(services, body) } }),
  }),
  route({
    method: 'post',
    path: '/places/test',
    summary: 'Whether the address provider answers',
    permission: 'admin.manage',
    reply: connectionTest,
    perform: ({ services, t }) => testProvider(services, t),
  }),
];
