// Never run. `tsc` checks it, and fails on any planted mistake that it no longer refuses.
import { expectTypeOf } from 'vitest';
import type { User } from '#shared/schemas/platform/users.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { apiRequest, apiUrl } from '#common/api-request.ts';
import type { Method, PathOf } from '#common/api-types.ts';
import { api } from '#common/api.ts';
import { askServer, type Answer } from '#common/ask-server.ts';
import { checkedWork } from '#common/field-requests.ts';
import { download } from '#office/lib/download.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';

declare const file: File;
const params = { id: 1 };

// A route declared with a path of type `string`, or a pattern, would let wrong paths through.
type Patterns<Path> = Path extends string ? ({} extends Record<Path, true> ? Path : never) : never;
expectTypeOf<{ [Verb in Method]: Patterns<PathOf<Verb>> }[Method]>().toBeNever();

// Paths and methods
await api.put('/api/jobs/:id', { params });
// @ts-expect-error No such path.
await api.get('/api/jbos');
// @ts-expect-error No such method on this path.
await api.patch('/api/jobs/:id', { params });
// @ts-expect-error The parameter is missing.
await api.get('/api/jobs/:id');
// @ts-expect-error The parameter has another name.
await api.get('/api/jobs/:id', { params: { jobId: 1 } });
// @ts-expect-error Only a GET has an address to link to.
apiUrl('/api/logout');
// @ts-expect-error No such method on this path.
apiRequest('get', '/api/phones/synced');

// Queries
const filters = { search: 'oak', colour: 'red' };
await api.get('/api/jobs', { query: { search: filters.search, driverId: null } });
// @ts-expect-error An unknown field in a variable.
await api.get('/api/jobs', { query: filters });
// @ts-expect-error An unknown field in a spread.
apiUrl('/api/exports/jobs.csv', { query: { ...filters } });
// @ts-expect-error The invoice number is required.
await api.get('/api/invoice-uses', { query: {} });
// @ts-expect-error This route takes no query.
await api.get('/api/user', { query: { search: 'oak' } });

// Bodies
const customer = { name: 'Oak', phone: '5550100', billingAddress: '1 Oak St' };
const site = { address: '1 Oak St', colour: 'red' };
await api.post('/api/customers', { body: { ...customer, sites: [{ address: site.address }] } });
// @ts-expect-error An unknown field in a row of a list.
await api.post('/api/customers', { body: { ...customer, sites: [site] } });
// @ts-expect-error The password is required.
await api.post('/api/login', { body: { username: '5550100' } });
// @ts-expect-error The body is required.
await api.post('/api/login');
// @ts-expect-error A field of the wrong type, behind a `preprocess`.
await api.put('/api/jobs/:id', { params, body: { customerId: true } });
useApiForm({
  initialValues: { username: '', password: '', colour: '' },
  // @ts-expect-error A form's values are its body.
  send: (body) => api.post('/api/login', { body }),
  failure: '',
});

// Multipart forms
await api.post('/api/imports/jobs', { body: { sheet: 'May' }, files: { file } });
// @ts-expect-error The file goes in another field.
await api.post('/api/imports/jobs', { files: { logo: file } });
// @ts-expect-error An unknown field beside the file.
await api.post('/api/imports/jobs', { body: { sheet: 'May', colour: 'red' }, files: { file } });

// The phone's outbox
checkedWork('dry-run', { reason: 'blocked' });
// @ts-expect-error The reason is required.
checkedWork('dry-run', { notes: 'Gate locked' });
// @ts-expect-error A field of another kind of work.
checkedWork('dry-run', { reason: 'blocked', step: 'Before' });
// @ts-expect-error The outbox stores only text.
checkedWork('scale-ticket', { weightLbs: 4000 });

// Replies
expectTypeOf(await api.get('/api/jobs/:id', { params })).toEqualTypeOf<Job>();
expectTypeOf(await askServer(fetch, apiRequest('get', '/api/jobs/driver'))).toEqualTypeOf<Answer<Job[]>>();
expectTypeOf(usePagedList({ topic: 'users', url: apiUrl('/api/users') }).rows).toEqualTypeOf<User[]>();
await download(apiUrl('/api/exports/users.csv'));
// @ts-expect-error A caller cannot pick the reply's type.
await api.read<Job>(apiUrl('/api/user'));
// @ts-expect-error Nor the type of a list's rows.
usePagedList<Job>({ topic: 'users', url: apiUrl('/api/users') });
// @ts-expect-error This list has no pages.
usePagedList({ topic: 'inventory', url: apiUrl('/api/inventory/asset-types') });
// @ts-expect-error The reply is a file, not JSON.
await api.get('/api/exports/users.csv');
// @ts-expect-error The reply is JSON, not a file.
await download(apiUrl('/api/users'));
// @ts-expect-error An address written by hand.
await download('/api/exports/users.csv');
