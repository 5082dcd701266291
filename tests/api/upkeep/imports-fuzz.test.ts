import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { AppError } from '#shared/errors.ts';
import { importFields, importKinds } from '#shared/schemas/upkeep/imports.ts';
import { jobStatuses, jobTypes } from '#shared/values/job-kinds.ts';
import { readDrafts } from '#server/features/upkeep/imports/rows/read-drafts.ts';
import { readTable } from '#server/features/upkeep/imports/rows/table.ts';
import { customersWithWrongLedger } from '#server/features/work/inventory/check-ledger.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { HOSTILE_TEXT } from '#tests/support/hostile-values.ts';
import { customerList, importFile, jobList, rowsOf, workbook } from '#tests/support/imports.ts';

const wholeFiles = [
  ['customers', Buffer.from(customerList)],
  ['customers', Buffer.from(`\uFEFF${customerList}`, 'utf16le')],
  ['jobs', Buffer.from(jobList)],
  ['jobs', workbook({ jobs: parse(jobList) })],
];

test('a file with damaged bytes is read or refused with a reason, and no row goes missing', async () => {
  const damage = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(fc.constantFrom(...wholeFiles), damage, async ([kind, whole], changes) => {
    const bytes = Buffer.from(whole);
    for (const [position, byte] of changes) bytes[position % bytes.length] = byte;
    try {
      const table = await readTable(kind, bytes, {});
      const { rows } = readDrafts(table, { kind, options: {}, timeZone: 'America/Chicago', today: '2027-01-01' });
      expect([...rows]).toHaveLength(table.layout.rowCount);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

const nearDate = fc.oneof(
  fc.stringMatching(/^[01]?\d\/[0-3]?\d\/(20)?\d\d( [0-2]?\d:[0-6]\d( ?[ap]m)?)?$/),
  fc.stringMatching(/^20\d\d-[01]\d-[0-3]\d(T[0-2]\d:[0-6]\d(Z|[+-][0-2]\d:?[03]0)?)?$/),
  fc.constantFrom('2027-03-14 02:30', '2099-12-31T23:59-14:00', '2000-01-01T01:00+14:00', '99999', 'Feb 29, 2027'),
);
const oddCell = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.stringMatching(/^\$?\d{1,7}([.,]\d{1,3})?( lb)?$/),
  nearDate,
  fc.constantFrom(HOSTILE_TEXT, 'x'.repeat(301), '...', '::', 'Quay:', '__proto__', 'constructor', 'Yes', 'No', '0'),
  fc.constantFrom('https://drive.google.com/file/d/%E0/view', 'https://drive.google.com/open?id=', 'http://['),
);
const someone = fc.constantFrom('Quay', 'QUAY', 'Quay:Roof', 'Flint');
const usualCells = {
  customers: fc.record({ name: someone }),
  jobs: fc.record({
    date: fc.oneof(fc.constantFrom('3/4/2020', '3/5/2020', '3/4/2098'), nearDate),
    customer: someone,
    service: fc.constantFrom(...jobTypes),
    status: fc.constantFrom('', 'Dry run', ...jobStatuses),
    size: fc.constantFrom('20', '40'),
    address: fc.constantFrom('1 Elm Ct', '2 Oak St'),
  }),
  invoices: fc.record({
    customer: someone,
    invoice: fc.integer({ min: 1, max: 99_999 }).map(String),
    date: fc.oneof(fc.constantFrom('3/4/2020', '3/5/2020'), nearDate),
    openBalance: fc.constantFrom('450', '1,250.50', '(75.00)'),
  }),
  boxes: fc.record({
    boxNumber: fc.integer({ min: 1, max: 999 }).map((number) => `20-${number}`),
    size: fc.constantFrom('20', '40'),
    status: fc.constantFrom('', 'On site', 'In the yard', 'In repair', 'Retired'),
    customer: fc.oneof(fc.constant(''), someone),
    address: fc.constantFrom('', '1 Elm Ct', '2 Oak St'),
  }),
};
const listAndExport = {
  customers: ['customers', 'exports/customers.csv'],
  jobs: ['jobs', 'exports/jobs.csv'],
  invoices: ['reports/aging/entries', 'exports/aging-entries.csv'],
  boxes: ['containers', 'inventory/containers.csv'],
};

test.each(importKinds)('whatever the cells of %s hold, each row is saved, skipped or explained', async (kind) => {
  const fields = importFields[kind];
  const row = fc
    .tuple(usualCells[kind], fc.dictionary(fc.constantFrom(...fields), oddCell, { maxKeys: 3 }))
    .map(([usual, odd]) => fields.map((field) => odd[field] ?? usual[field] ?? ''));
  const file = stringify([fields, ...(await fc.sample(row, { seed: 1, numRuns: 1500 }))], { quoted: true });
  const options = { columns: fields.join(), headingRow: 1, dateOrder: 'month-first' };

  await using company = await startTestCompany();
  const { admin } = company;
  const preview = await importFile(admin, `${kind}?preview=true`, file, options);
  const result = await importFile(admin, kind, file, options);
  expect(result).toEqual({ ...preview, importId: 1 });
  expect(Math.min(result.created, result.problems.length)).toBeGreaterThan(10);
  const [{ rowCount, rowsDone }] = await admin.ok.get('/api/imports');
  expect(rowsDone).toBe(rowCount);

  const [list, csv] = listAndExport[kind];
  const saved = await admin.get(`/api/${list}?count=true&asOf=2099-12-31`);
  expect(Number(saved.headers.get('X-Total-Count'))).toBe(result.created);
  const exported = await admin.get(`/api/${csv}?asOf=2099-12-31`);
  expect(exported.status).toBe(200);
  expect(rowsOf(exported.bytes).length).toBeGreaterThanOrEqual(result.created);
  expect(customersWithWrongLedger(company.server.services.db)).toEqual([]);
  expect(await importFile(admin, kind, file, options)).toMatchObject({ created: 0, sitesCreated: 0 });
  expect((await admin.post('/api/imports/1/undo')).status).toBe(200);
  expect(await admin.ok.get('/api/customers')).toEqual([]);
});
