import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { zipStream } from '#server/files/zip.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { importFile, jobList, sendFile, workbook } from '#tests/support/imports.ts';
import { photoFile } from '#tests/support/records.ts';
import { untilTimeout } from '#tests/support/timeouts.ts';

let company;
beforeAll(async () => {
  company = await startTestCompany();
  return () => company.close();
});

async function refusalOf(kind, content, options?) {
  const { status, body } = await sendFile(company.admin, kind, content, options);
  expect(await company.admin.ok.get('/api/imports')).toEqual([]);
  return `${status} ${body.message}`;
}

test.each([
  ['an empty file', '', /^400 .*empty/],
  ['headings alone', 'Name,Phone\r\n', /^400 .*headings, but no rows/],
  ['a PDF named .csv', '%PDF-1.7\n', /^415 .*PDF/],
  ['a photo', photoFile().bytes, /^415 .*not a spreadsheet/],
  ['half a spreadsheet', workbook({ list: [['Name'], ['Quay']] }).subarray(0, 900), /^400 .*damaged/],
  ['an open quotation mark', 'Name\nQuay\n"Flint\nElm', /^400 Row 3 /],
  ['no column of names', 'Colour,Shape\nred,round', /^400 No column holds the customer's name/],
  ['one row too many', `Name\n${'Quay\n'.repeat(100_001)}`, /^413 .*100,000 rows/],
  ['one byte too many', Buffer.alloc(20 * 1024 * 1024 + 1, 'a'), /^413 .*20 MB/],
])('%s is refused with a message that says so', async (_name, content, message) => {
  expect(await refusalOf('customers', content)).toMatch(message);
});

test('a small archive that unpacks to a huge one is refused, even when it understates its size', async () => {
  const content = Readable.from([Buffer.alloc(151 * 1024 * 1024)]);
  const bomb = await buffer(zipStream([{ name: 'xl/workbook.xml', content }], new Date()));
  expect(await refusalOf('customers', bomb)).toMatch(/^413 .*150 MB/);

  const unpackedSizeAt = bomb.lastIndexOf('PK\x01\x02') + 24;
  bomb.writeUInt32LE(1000, unpackedSizeAt);
  expect(await refusalOf('customers', bomb)).toMatch(/^400 .*damaged/);
});

test('a spreadsheet whose reader never finishes is given up on, and does not hold up the next file', async () => {
  const endless = workbook({ jobs: parse(jobList) }, 'xls');
  // As bytes, since a search for UTF-16 text skips odd offsets, and the writer keeps earlier workbooks' formats.
  const lengthOfNextRecordAt = endless.indexOf(Buffer.from('LLC', 'utf16le')) + 8;
  endless[lengthOfNextRecordAt] = 110;
  expect(await untilTimeout(() => refusalOf('jobs', endless))).toMatch(/^400 .*damaged/);
  expect(await importFile(company.admin, 'jobs?preview=true', jobList)).toMatchObject({ created: 5 });
});

test('dates written both ways are refused with their rows, in the language of the user', async () => {
  const file =
    'Date,Customer,Service,Size,Address\n13/4/2027,Quay,Pickup,20,3 Quay St\n\n4/13/2027,Quay,Pickup,20,3 Quay St';
  expect(await refusalOf('jobs', file)).toMatch(/row 2 .*13\/4\/2027.*row 4 .*4\/13\/2027/);
  expect(await refusalOf('jobs', file, { headers: { 'Accept-Language': 'es' } })).toMatch(/fila 2 .*fila 4 /);

  const chosen = await importFile(company.admin, 'jobs?preview=true', file, { dateOrder: 'month-first' });
  expect(chosen).toMatchObject({ created: 1, problems: [{ row: 2 }] });
});

test('the user can correct the guessed columns, and say that there are no headings', async () => {
  const file = 'Quay Builders,blue,6175550117\nFlint Tile,red,5125550142';
  const result = await importFile(company.admin, 'customers?preview=true', file, {
    headingRow: 0,
    columns: 'name,,phone',
  });
  expect(result.examples).toMatchObject([
    { row: 1, title: 'Quay Builders', details: '(617) 555-0117 · Incomplete' },
    { row: 2 },
  ]);
});

test.each([
  ['customers', 'en'],
  ['customers', 'es'],
  ['jobs', 'en'],
  ['jobs', 'es'],
])('every column of the %s template in %s is recognised', async (kind, language) => {
  const template = await company.admin.get(`/api/imports/${kind}/template.csv`, { 'Accept-Language': language });
  const { columns } = await importFile(company.admin, `${kind}/columns`, `${template.bytes.toString()}Quay`);
  expect(columns.length).toBeGreaterThan(5);
  expect(columns.filter(({ field }) => field === null)).toEqual([]);
});
