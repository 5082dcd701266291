import { beforeEach, expect, test } from 'vitest';
import { startYard } from '#tests/support/boxes.ts';
import { importFile, sendFile, workbook } from '#tests/support/imports.ts';

let yard;
beforeEach(async () => {
  yard = await startYard();
  return () => yard.close();
});

const boxList = `Container #,Size,Status,Customer,Address,Notes
20-07,20 yd,,Sample Roofing,12 Oak Street,
10-12,10,Yard,,,New floor
007,20-yard,In repair,,,
A4,40,Out,Quay Builders,3 Quay St,
A5,40,Sold,,,
A6,40,,,Yard,
`;

const listed = () => yard.admin.ok.get('/api/containers');
const numbers = async () => (await listed()).map((box) => box.number);
const undo = (result) => yard.admin.post(`/api/imports/${result.importId}/undo`);
const rowsOf = (messages) => messages.map(({ row }) => row);
const sheetOf = (cells) => `Number,Size\n${cells.map((cell) => `"${cell}",20`).join('\n')}`;

test('a sheet comes in as its preview said, adds nothing the second time, and is undone whole', async () => {
  await yard.done('drop-off', '2027-03-01');
  const preview = await importFile(yard.admin, 'boxes?preview=true', boxList);
  expect(await listed()).toEqual([]);
  const result = await importFile(yard.admin, 'boxes', boxList);
  expect(result).toEqual({ ...preview, importId: result.importId });
  expect(result).toMatchObject({ created: 6, customersCreated: 1, sitesCreated: 1, problems: [] });
  expect(rowsOf(result.warnings)).toEqual([5, 5]);
  expect(await listed()).toMatchObject([
    { number: '007', status: 'repair' },
    { number: '10-12', size: '10-yard', status: 'yard', notes: 'New floor' },
    { number: '20-07', status: 'on-site', customerId: yard.customer.id, address: '12 Oak St' },
    { number: 'A4', customer: 'Quay Builders' },
    { number: 'A5', status: 'retired' },
    { number: 'A6', status: 'yard' },
  ]);
  expect(await yard.boxes()).toMatchObject([{ containerNumber: '20-07' }]);
  expect(await importFile(yard.admin, 'boxes', boxList)).toMatchObject({ created: 0, skipped: 6, sitesCreated: 0 });

  expect((await undo(result)).status).toBe(200);
  expect(await listed()).toEqual([]);
  expect(await yard.admin.ok.get('/api/customers')).toMatchObject([{ name: 'Sample Roofing' }]);
  expect(await yard.stock()).toMatchObject({ totalCount: 5, available: 4 });
});

test('an export imports again as it was, in either language', async () => {
  let result = await importFile(yard.admin, 'boxes', boxList);
  const describeAll = async () => (await listed()).map((box) => [box.number, box.size, box.status, box.address]);
  const before = await describeAll();
  for (const language of ['en', 'es']) {
    const { bytes } = await yard.admin.get('/api/inventory/containers.csv', { 'Accept-Language': language });
    await undo(result);
    result = await importFile(yard.admin, 'boxes', bytes);
    expect(await describeAll()).toEqual(before);
  }
});

test.each([
  [
    'moved by hand',
    (box) => yard.admin.ok.post(`/api/containers/${box.id}/moves`, { status: 'repair', at: '2027-01-04' }),
  ],
  ['renumbered', (box) => yard.admin.ok.patch(`/api/containers/${box.id}`, { number: 'B1' })],
  [
    'delivered',
    async (box) => {
      const job = await yard.book('drop-off', '2027-03-20');
      await yard.admin.ok.post(`/api/jobs/${job.uuid}/complete`, { containerLeft: box.number });
    },
  ],
])('a box that was %s since keeps its import from being undone', async (_, change) => {
  const result = await importFile(yard.admin, 'boxes', sheetOf(['A1', 'A2']));
  await change((await listed())[0]);
  expect((await undo(result)).status).toBe(409);
  expect(await listed()).toHaveLength(2);
});

test('a number that a spreadsheet rewrote is refused by its row', async () => {
  const rewritten = [
    '12-Oct',
    'Oct-40',
    '20-jul',
    '10/12/2027',
    '10/12/27',
    '2027-10-12',
    '46672',
    '2.00E+05',
    '2.00E+02',
    '#REF!',
  ];
  const result = await importFile(
    yard.admin,
    'boxes',
    sheetOf([...rewritten, '20-13', '1,001', '2.000', '３００１', '4.001E+03', '1.2E+01', 'MARK 2']),
  );
  expect(rowsOf(result.problems)).toEqual(rewritten.map((_, index) => index + 2));
  expect(result.problems[0].message).toContain('“12-Oct”: The spreadsheet turned this number into a date');
  expect(await numbers()).toEqual(['12', '20-13', '1001', '2000', '3001', '4001', 'MARK 2']);
  expect(rowsOf(result.warnings)).toEqual([13, 14, 16, 17]);
});

test("a workbook's dates are refused, and the zeros of its format are kept", async () => {
  const rows = [['Box', 'Size'], ...[46_672, 7, '10-13'].map((number) => [number, 10])];
  const file = workbook({ Boxes: rows }, 'xlsx', ({ Sheets: { Boxes } }) => {
    Boxes.A2.z = 'd-mmm';
    Boxes.A3.z = '000';
  });
  expect(rowsOf((await importFile(yard.admin, 'boxes', file)).problems)).toEqual([2]);
  expect(await numbers()).toEqual(['007', '10-13']);
});

test('zeros that may be lost are pointed out, and 7 is not added beside 007', async () => {
  const warned = async (cells) => rowsOf((await importFile(yard.admin, 'boxes?preview=true', sheetOf(cells))).warnings);
  expect(await warned(['7', '8', '120'])).toEqual([2]);
  expect(await warned(['006', '7', '120', '20.1', '46672'])).toEqual([3, 5, 6]);
  expect(await warned(['2001', '2002', 'A1'])).toEqual([]);

  await importFile(yard.admin, 'boxes', sheetOf(['007']));
  expect(await importFile(yard.admin, 'boxes', sheetOf(['7', '08', '8']))).toMatchObject({ created: 1, skipped: 2 });
});

test('a row that cannot be imported says why, and leaves nothing behind', async () => {
  const rows = [
    'A1,20,,,',
    'a-1,40,,,',
    ',20,,,',
    '#,20,,,',
    'A2,99,,Nobody,1 Elm St',
    'A3,20,Lost,,',
    'A4,20,On site,,',
  ];
  const result = await importFile(yard.admin, 'boxes', ['Box,Size,Status,Customer,Address', ...rows].join('\n'));
  expect(result).toMatchObject({ created: 1, customersCreated: 0 });
  expect(result.problems.map(({ message }) => message)).toEqual(
    ['cannot share', 'must be filled', 'needs a digit', 'no such size', 'Unknown status', 'needs its customer'].map(
      (words) => expect.stringContaining(words),
    ),
  );
  expect((await sendFile(yard.admin, 'boxes', 'Box\nA9')).bytes.toString()).toContain('No column holds the size');
});

test('a status that a job has overtaken is left out with a warning, and changes no total', async () => {
  await yard.admin.ok.post(`/api/jobs/${(await yard.book('live-load', '2027-03-01')).id}/complete`, {
    containerTaken: 'A-5',
  });
  const sheet = 'Number,Size,Status\nA-05,20,Sold\nA-06,20,Sold';
  expect(rowsOf((await importFile(yard.admin, 'boxes?preview=true', sheet)).warnings)).toEqual([2]);
  await importFile(yard.admin, 'boxes', sheet);
  expect(await listed()).toMatchObject([{ status: 'yard' }, { status: 'retired' }]);
  expect(await yard.admin.ok.get('/api/container-surprises')).toEqual([]);
  expect(await yard.stock()).toMatchObject({ totalCount: 5 });
});
