import { utils } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { importFile, manyJobs, rowsOf, sendFile, workbook } from '#tests/support/imports.ts';

const headings = ['Date', 'Customer', 'Service', 'Size', 'Address', 'Price'];
const jobRow = (date, number, price?) => [date, 'Quay', 'Delivery', 20, `${number} Elm Ct`, price];

const allJobs = async (admin) => (await admin.ok.get('/api/jobs')).toSorted((first, second) => first.id - second.id);
const warningsAbout = ({ warnings }, words) => warnings.filter(({ message }) => words.test(message));

test('2:30 is in the afternoon, a window is one, and other words for a time are kept in the notes', async () => {
  await using company = await startTestCompany();
  const times = ['2:30', '02:30', '7:00', 'AM', '8-10am', 'ASAP', '25:00'];
  const rows = times.map((time, index) => `1/4/2098,${time},Quay,Delivery,20,${index + 1} Elm Ct,Gate 4`);
  const result = await importFile(
    company.admin,
    'jobs',
    ['Date,Time,Customer,Service,Size,Address,Notes', ...rows].join('\n'),
  );

  expect(result.problems).toMatchObject([{ row: 8 }]);
  expect(warningsAbout(result, /2:30 PM/)).toMatchObject([{ row: 2 }]);
  const jobs = await allJobs(company.admin);
  expect(jobs.map((job) => (job.anyTime ? (job.timeWindow ?? job.notes) : job.scheduledDate.slice(11, 16)))).toEqual([
    '14:30',
    '02:30',
    '07:00',
    'AM',
    '08:00 to 10:00',
    'Time: ASAP\nGate 4',
  ]);
});

test("a spreadsheet's time cell is in the afternoon only if it shows no AM", async () => {
  await using company = await startTestCompany();
  const rows = ['h:mm', 'h:mm AM/PM'].map((z, index) => [...jobRow('1/4/2098', index + 1), { t: 'n', v: 2.5 / 24, z }]);
  await importFile(company.admin, 'jobs', workbook({ Jobs: [[...headings, 'Time'], ...rows] }));
  expect((await allJobs(company.admin)).map((job) => job.scheduledDate.slice(11, 16))).toEqual(['14:30', '02:30']);
});

test.each(['xlsx', 'xls'])('a cell merged down in %s counts for each row, but an amount only once', async (type) => {
  await using company = await startTestCompany();
  const rows = [headings, jobRow('3/2/2020', 1, 900), jobRow(null, 2), jobRow(null, 3, 450)];
  const file = workbook({ Jobs: rows }, type, ({ Sheets }) => {
    Sheets.Jobs['!merges'] = ['A2:A6', 'F2:F3'].map((range) => utils.decode_range(range));
  });
  const result = await importFile(company.admin, 'jobs', file);
  expect(result).toMatchObject({ created: 3, problems: [] });
  expect(warningsAbout(result, /merged/)).toMatchObject([{ row: 3 }]);
  expect((await allJobs(company.admin)).map(({ jobPrice }) => jobPrice)).toEqual(['900.00', null, '450.00']);
});

test('the tabs with the same headings come in at once, and what is left out or hidden is named', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const sheets = {
    Jan: [headings, jobRow('1/2/2020', 1), jobRow('1/3/2020', 2)],
    Feb: [
      ['February'],
      headings.toReversed(),
      jobRow('2/2/2020', 3).toReversed(),
      jobRow('2/3/2020', 4, '6OO').toReversed(),
    ],
    Old: [headings, jobRow('1/2/2019', 5)],
    Trucks: [['Plate'], ['ABC 123']],
  };
  const file = workbook(sheets, 'xlsx', (book) => {
    book.Sheets.Jan['!rows'] = [{}, {}, { hidden: true }];
    utils.book_set_sheet_visibility(book, 'Old', 1);
  });
  const leftOut = (result) => warningsAbout(result, /left out/).map(({ message }) => /“(.*?)”/.exec(message)[1]);
  expect(leftOut(await importFile(admin, 'jobs?preview=true', file))).toEqual(['Feb', 'Old', 'Trucks']);

  const result = await importFile(admin, 'jobs', file, { allSheets: true });
  expect(result).toMatchObject({ created: 3, problems: [{ sheet: 'Feb', row: 4 }] });
  expect(leftOut(result)).toEqual(['Old', 'Trucks']);
  expect(warningsAbout(result, /row is hidden/)).toMatchObject([{ sheet: 'Jan', row: 3 }]);

  const { bytes } = await admin.get(`/api/imports/${result.importId}/problems.csv`);
  expect(rowsOf(bytes)).toMatchObject([{ Address: '4 Elm Ct', Problem: expect.stringMatching(/^Feb/) }]);
  expect(await importFile(admin, 'jobs', bytes.toString().replace('6OO', '600'))).toMatchObject({ created: 1 });
});

const rentals = (...rows) => ['Customer,Address,Size,Drop Date,Pickup Date,Price,Tons,Invoice', ...rows].join('\n');

test('a row for each rental gives a drop-off, and a pickup of that box where it has a date', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const rows = ['Quay,1 Elm Ct,20,3/2/2020,,450,,', 'Quay,1 Elm Ct,20,3/3/2020,3/9/2020,450,2.5,701'];
  const result = await importFile(admin, 'jobs', rentals(...rows, 'Quay,2 Elm Ct,20,3/4/2020,3/1/2020,450,,'));
  expect(result).toMatchObject({ created: 3, problems: [{ row: 4, message: expect.stringMatching(/before/) }] });
  expect(await allJobs(admin)).toMatchObject([
    { type: 'drop-off', serviceDate: '2020-03-02', jobPrice: '450.00' },
    { type: 'drop-off', serviceDate: '2020-03-03', billedAmount: '450.00', weightLbs: null },
    { type: 'pickup', serviceDate: '2020-03-09', billedAmount: '0.00', jobPrice: null, weightLbs: 5000 },
  ]);
  expect(await admin.ok.get(`/api/imports/${result.importId}/boxes`)).toMatchObject([{ sinceDay: '2020-03-02' }]);

  // The list is kept up, and imported again: one rental has ended, and the other's date was corrected.
  const later = rentals(rows[0].replace(',,450', ',3/20/2020,450'), rows[1].replace('3/9', '3/10'));
  expect(await importFile(admin, 'jobs', later)).toMatchObject({ created: 1, skipped: 3 });
  expect(await admin.ok.get('/api/inventory/deployments')).toEqual([]);
  for (const id of [2, 1]) await admin.ok.post(`/api/imports/${id}/undo`);
  expect(await allJobs(admin)).toEqual([]);
});

test('two rentals at one site that end on one day each get their own pickup and tons', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const ended = 'Quay,1 Elm Ct,20,3/3/2020,3/9/2020,450,2.5,';
  await importFile(admin, 'jobs', rentals('Quay,1 Elm Ct,20,3/2/2020,,450,,', ended));

  const later = rentals(
    'Quay,1 Elm Ct,20,3/1/2020,3/9/2020,450,1,',
    'Quay,1 Elm Ct,20,3/2/2020,3/9/2020,450,4,',
    ended,
  );
  for (const path of ['jobs?preview=true', 'jobs'])
    expect(await importFile(admin, path, later)).toMatchObject({ created: 3, skipped: 3 });
  const pickups = (await allJobs(admin)).filter(({ type }) => type === 'pickup');
  expect(pickups.map(({ weightLbs }) => weightLbs)).toEqual([5000, 2000, 8000]);
  expect(await admin.ok.get('/api/inventory/deployments')).toEqual([]);
  expect(await importFile(admin, 'jobs', `${later}\n`)).toMatchObject({ created: 0, skipped: 6 });
});

test('a thousand warnings of one kind do not hide another', async () => {
  await using company = await startTestCompany();
  const file = `${manyJobs(1001)}\n3/3/2020,Flint Tile,Delivery,20,9 Flint Rd`.replaceAll(
    'Quay Builders,Delivery,20',
    'Quay,Delivery,21',
  );
  const result = await importFile(company.admin, 'jobs?preview=true', file);
  expect(warningsAbout(result, /Flint Tile is new/)).toHaveLength(1);
  expect(result.warningCount).toBeGreaterThan(result.warnings.length);
});

test('a file of 300 columns is refused for that, wherever its name column is', async () => {
  await using company = await startTestCompany();
  const others = Array.from({ length: 299 }, (_, index) => `Extra ${index}`);
  for (const names of [
    ['Name', ...others],
    [...others, 'Name'],
  ]) {
    const rows = [names, names.map(() => 'Quay')];
    for (const file of [rows.join('\n'), workbook({ List: rows })]) {
      expect((await sendFile(company.admin, 'customers', file)).body.message).toMatch(/limit of 256 columns/);
    }
  }
});

test('the encoding is reported, and another can be chosen', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const file = Buffer.from('Name\r\nMuñoz Tile\r\n', 'latin1');
  expect(await importFile(admin, 'customers/columns', file)).toMatchObject({
    encoding: 'windows-1252',
    encodingExample: 'Muñoz Tile',
  });
  const readAs = (encoding) => importFile(admin, 'customers?preview=true', file, { encoding });
  expect((await readAs('macroman')).examples).toMatchObject([{ title: 'MuÒoz Tile' }]);
  expect((await readAs('utf-8')).warnings).toMatchObject([{ row: 2, message: expect.stringMatching(/encoding/) }]);
});
