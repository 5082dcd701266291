// Run once for each release. It keeps what this version stores and publishes, for releases.test.ts.
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { version } from '#server/package-root.ts';
import { hauldesk, scratchFolder } from '../support/command.ts';
import { startTestCompany } from '../support/company.ts';
import { commandLine, observe, releasesFolder } from './observe.ts';
import { fillSampleCompany } from './sample-company.ts';

const lists = [
  'jobs',
  'customers',
  'users',
  'dump-sites',
  'prices',
  'inventory',
  'inventory/entries',
  'inventory/deployments',
  'reconciliation',
  'conflicts',
  'imports',
  'settings',
  'receipts/logo.jpg',
];

async function pathsToObserve(admin, openApi) {
  const listed = await admin.ok.get('/api/jobs');
  const jobs = await Promise.all(listed.map(({ id }) => admin.ok.get(`/api/jobs/${id}`)));
  const customers = await admin.ok.get('/api/customers');
  return [
    ...lists.map((list) => `/api/${list}`),
    ...jobs.flatMap(({ id }) => ['', '/events', '/charges'].map((part) => `/api/jobs/${id}${part}`)),
    ...jobs.flatMap(({ photos, reconciliationFiles }) => [...photos.map(({ url }) => url), ...reconciliationFiles]),
    ...customers.flatMap(({ id }) => [`/api/customers/${id}/sites`, `/api/customers/${id}/prices`]),
    ...Object.keys(openApi.paths).filter((path) => path.endsWith('.csv') && openApi.paths[path].get),
  ];
}

const kept = join(releasesFolder, version);
await mkdir(releasesFolder, { recursive: true });
// This fails for a version that is already kept: a release's files never change.
await mkdir(kept);
const keep = (name, text) => writeFile(join(kept, name), `${text}\n`);

await using company = await startTestCompany();
const { admin } = company;
const { driver, phone } = await fillSampleCompany(company);

const openApi = await admin.ok.get('/api/openapi.json');
const seen = {};
for (const path of await pathsToObserve(admin, openApi)) seen[path] = await observe(admin, path);
const facts = {
  now: company.clock(),
  admin: admin.username,
  driver: driver.username,
  jobOnceSent: phone.jobOnceSent,
  commandLine: await commandLine(),
  seen,
};
await keep('openapi.json', JSON.stringify(openApi));
await keep('facts.json', JSON.stringify(facts, null, 1));
await keep('phone.json', phone.storage);
await keep('rescue-file.json', phone.rescueFile);

await company.stop();
await using usb = await scratchFolder();
const { stdout } = await hauldesk(['backup', '--data', company.dataDir, '--to', usb.path]);
await cp(stdout.trimEnd().split('\n').at(-1), join(kept, 'backup'), { recursive: true });
for (const name of ['hauldesk.db', 'files'])
  await cp(join(company.dataDir, name), join(kept, 'data', name), { recursive: true });
console.log(`Kept ${kept}`);
