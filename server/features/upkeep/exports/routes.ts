import { customerQuery } from '#shared/schemas/records/customers.ts';
import { notesFilter } from '#shared/schemas/views/notes.ts';
import { jobFilters } from '#shared/schemas/work/jobs/jobs.ts';
import { dayAt } from '#shared/values/dates.ts';
import { listUsers } from '#server/features/platform/users/index.ts';
import { listDumpSites } from '#server/features/records/dump-sites/index.ts';
import { listPrices } from '#server/features/records/prices/index.ts';
import { notedJobIds } from '#server/features/views/notes/index.ts';
import { listEntries } from '#server/features/work/inventory/index.ts';
import { listedJobBatches, loadJobs } from '#server/features/work/jobs/index.ts';
import { csvDownload } from '#server/http/csv.ts';
import { EVERY_ROW } from '#server/http/paging.ts';
import { download } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { inBatches } from '#server/in-batches.ts';
import { archiveStream } from './archive.ts';
import { customerBatches, customerColumns } from './customers-csv.ts';
import { jobColumns, notedJobColumns } from './jobs-csv.ts';
import { boxEntryColumns, dumpSiteColumns, priceColumns, userColumns } from './short-lists.ts';

const givesCsv = { method: 'get', reply: 'text/csv' } as const;

export const exportRoutes = [
  route({
    ...givesCsv,
    path: '/exports/customers.csv',
    summary: "Customers, one row for each site, with the list's search",
    permission: 'desk.read',
    query: customerQuery.pick({ search: true }),
    perform: ({ context, query, t }) =>
      csvDownload('customers.csv', customerColumns(context.db, t), customerBatches(context.db, query.search)),
  }),
  route({
    ...givesCsv,
    path: '/exports/jobs.csv',
    summary: "Jobs, with the list's filters and the fields that the caller may see",
    permission: 'jobs.read',
    query: jobFilters,
    perform: ({ context, query, t }) =>
      csvDownload('jobs.csv', jobColumns(context, t), listedJobBatches(context, query)),
  }),
  route({
    ...givesCsv,
    path: '/exports/notes.csv',
    summary: "Jobs that carry a note, with the list's filters",
    permission: 'billing.manage',
    query: notesFilter,
    perform({ context, query, t }) {
      const batches = inBatches(notedJobIds(context.db, query), (ids) => loadJobs(context, ids));
      return csvDownload('notes.csv', notedJobColumns(context, t), batches);
    },
  }),
  route({
    ...givesCsv,
    path: '/exports/dump-sites.csv',
    summary: 'Dump sites. Rates go only to those who see dump costs',
    permission: 'jobs.read',
    perform({ context, t }) {
      const sites = listDumpSites(context);
      return csvDownload('dump-sites.csv', dumpSiteColumns(context, sites, t), [sites]);
    },
  }),
  route({
    ...givesCsv,
    path: '/exports/prices.csv',
    summary: 'The standard prices, for every material',
    permission: 'desk.read',
    perform: ({ context, t }) =>
      csvDownload('prices.csv', priceColumns(context.db, t), [listPrices(context.db, null, { all: true })]),
  }),
  route({
    ...givesCsv,
    path: '/exports/box-entries.csv',
    summary: 'The manual entries of the container ledger',
    permission: 'desk.read',
    perform: ({ context, t }) =>
      csvDownload('box-entries.csv', boxEntryColumns(context.db, t), [listEntries(context.db).rows(EVERY_ROW)]),
  }),
  route({
    ...givesCsv,
    path: '/exports/users.csv',
    summary: 'Users',
    permission: 'admin.manage',
    perform: ({ context, t }) => csvDownload('users.csv', userColumns(context, t), [listUsers(context.db)]),
  }),
  route({
    method: 'get',
    path: '/exports/archive.zip',
    summary: 'Every record as CSV, with every photo and document. Passwords and keys are left out',
    permission: 'admin.manage',
    reply: 'application/zip',
    perform: ({ context, services, t }) =>
      download({
        fileName: `hauldesk-${dayAt(context.now, context.timeZone)}.zip`,
        contentType: 'application/zip',
        content: archiveStream(context, services.folder, t),
      }),
  }),
];
