import { describe, expect, test } from 'vitest';
import { workbook } from '#tests/support/imports.ts';
import { readDrafts } from './read-drafts.ts';
import { readTable } from './table.ts';

async function read(kind, content, options = {}) {
  const table = await readTable(kind, Buffer.from(content), options);
  const rows = [...readDrafts(table, { kind, options, timeZone: 'America/Chicago', today: '2027-01-01' }).rows];
  return {
    drafts: rows.flatMap(({ row, draft }) => (draft ? { row, ...draft } : [])),
    problems: rows.filter(({ remark }) => remark),
  };
}

const crlf = (text) => text.replaceAll('\n', '\r\n');
const plain = 'Name,Phone,Dirección\nPeña Demolición,5125550142,9 Flint Rd\nTotal Roofing,,\n';
const tabbed = plain.replaceAll(',', '\t');
const cells = [['Name', 'Phone', 'Dirección'], ['Peña Demolición', 5125550142, '9 Flint Rd'], ['Total Roofing']];

test.each(
  Object.entries({
    'UTF-8': plain,
    'a byte-order mark': `\uFEFF${plain}`,
    'UTF-16 with tabs': Buffer.from(`\uFEFF${crlf(tabbed)}`, 'utf16le'),
    'UTF-16, big-endian and unmarked': Buffer.from(tabbed, 'utf16le').swap16(),
    'Windows-1252': Buffer.from(crlf(plain), 'latin1'),
    'an old Mac': Buffer.from(plain.replaceAll('\n', '\r').replaceAll('ñ', '\x96').replaceAll('ó', '\x97'), 'latin1'),
    'decomposed accents': plain.normalize('NFD'),
    semicolons: plain.replaceAll(',', ';'),
    'bars, with a hint for Excel': `sep=|\n${plain.replaceAll(',', '|')}`,
    'spaces and quotes':
      'NAME , "phone", dirección\n "Peña Demolición", (512) 555-0142 , 9 Flint Rd\nTotal Roofing, N/A',
    'titles, blank rows and footers': `Customers, all of them\n\n${plain}\n,,\nTOTAL,,2\nGenerated on 1/1/2027\n`,
    'a row of dashes, and Ctrl+Z at the end': `${plain.replace('\n', '\n-,,-\n')}\x1a`,
    'a footer beside the table': `${plain.replace(/^(?=.)/gm, ',').replace('\n', ',Page\n')}Monday,,,,1`,
    'headings repeated on each page': `${plain}Name,Phone,Dirección\n`,
    XLSX: workbook({ Tips: [['How to export']], List: cells }),
    XLS: workbook({ List: cells }, 'xls'),
    IIF: '!HDR\tPROD\nHDR\tQuickBooks\n!CUST\tNAME\tBADDR1\tBADDR2\tPHONE1\nCUST\tPeña Demolición\tPeña Demolición\t9 Flint Rd\t512-555-0142\nCUST\tTotal Roofing\n!VEND\tNAME\nVEND\tA Landfill',
  }),
)('%s gives the same customers', async (_name, content) => {
  expect(await read('customers', content)).toMatchObject({
    drafts: [
      { name: 'Peña Demolición', phone: '(512) 555-0142', billingAddress: '9 Flint Rd' },
      { name: 'Total Roofing', phone: null, billingAddress: null },
    ],
    problems: [],
  });
});

test('a comma in a name does not hide the semicolons', async () => {
  const { drafts } = await read('customers', 'Name;Phone\nSample, Inc.;5125550142');
  expect(drafts).toMatchObject([{ name: 'Sample, Inc.', phone: '(512) 555-0142' }]);
});

test('numbered address lines and a main phone are found in any order of columns', async () => {
  const { drafts } = await read(
    'customers',
    'Bill to 2,Alt. Phone,Customer,Bill to 1,Main Phone\nAllston,6175550118,Quay,3 Quay St,6175550117',
  );
  expect(drafts).toMatchObject([{ billingAddress: '3 Quay St, Allston', phone: '(617) 555-0117' }]);
});

test('Windows-1252 keeps its curly apostrophe', async () => {
  const { drafts } = await read(
    'customers',
    Buffer.from('Name,Address\r\nBob\x92s Bins,12 Oak Street\r\nQuay Builders,3 Quay Street', 'latin1'),
  );
  expect(drafts[0].name).toBe('Bob’s Bins');
});

test.each(['02134', 2134])('the ZIP %j keeps its zero', async (zip) => {
  const sheet = [
    ['Name', 'Street Address', 'City', 'State', 'Zip'],
    ['Quay', '3 Quay St', 'Allston', 'MA', zip],
  ];
  const { drafts } = await read('customers', workbook({ sheet }));
  expect(drafts[0].billingAddress).toBe('3 Quay St, Allston, MA 02134');
});

test('a line break in a quoted address stays in one row', async () => {
  const { drafts } = await read('customers', 'Name,Address\nQuay,"3 Quay St\r\nAllston, MA"\n\nNext,');
  expect(drafts).toMatchObject([
    { row: 2, billingAddress: '3 Quay St, Allston, MA' },
    { row: 4, name: 'Next' },
  ]);
});

test.each([
  ['Quay,5125550142,,stray', 'imports.problems.extraCells'],
  [',5125550142,', 'imports.problems.missing'],
  ['Quay,5.12556E+09,', 'imports.problems.roundedNumber'],
  ['Quay,,quay.example', 'validation.email'],
  [`${'Q'.repeat(301)},,`, 'validation.tooLong'],
])('a row that cannot be trusted is a problem: %#', async (line, key) => {
  expect(await read('customers', `Name,Phone,Email\n${line}`)).toMatchObject({
    drafts: [],
    problems: [{ row: 2, remark: { key } }],
  });
});

describe('jobs', () => {
  const onDates = (...dates) =>
    `Date;Customer;Service;Size\n${dates.map((date) => `${date};Quay;Pickup;20`).join('\n')}`;

  test.each([
    '3/4/2027',
    '3/4/27',
    '03-04-2027',
    '2027-03-04',
    '2027/3/4',
    '20270304',
    'Mar 4, 2027',
    'Thursday, March 4th 2027',
    '4-Mar-27',
    '4 de marzo de 2027',
    '46450',
    '3/4/2027 0:00',
    '2027-03-04T00:00:00Z',
  ])('%s is March 4', async (date) => {
    expect((await read('jobs', onDates(date))).drafts).toMatchObject([{ day: '2027-03-04', time: null }]);
  });

  test.each(['3/4/2027 2:30 PM', '2027-03-04T14:30:00', '2027-03-04T20:30:00Z'])('%s keeps its time', async (date) => {
    expect((await read('jobs', onDates(date))).drafts).toMatchObject([{ day: '2027-03-04', time: '14:30' }]);
  });

  test.each(['xlsx', 'xls'])('date and time cells of an %s file', async (bookType) => {
    const sheet = [
      ['Date', 'Time', 'Customer', 'Service', 'Size'],
      [{ t: 'n', v: 46450, z: 'm/d/yy' }, { t: 'n', v: 14.5 / 24, z: 'h:mm' }, 'Quay', 'Pickup', 20],
    ];
    expect((await read('jobs', workbook({ sheet }, bookType))).drafts).toMatchObject([
      { day: '2027-03-04', time: '14:30' },
    ]);
  });

  test('one date with the day first settles the others', async () => {
    const { drafts } = await read('jobs', onDates('3/4/2027', '13/4/2027'));
    expect(drafts.map(({ day }) => day)).toEqual(['2027-04-03', '2027-04-13']);
  });

  test('a dotted date that could be either waits for the user to choose', async () => {
    await expect(read('jobs', onDates('03.04.2027'))).rejects.toMatchObject({
      details: { reason: { key: 'imports.refused.unclearDates' } },
    });
    expect((await read('jobs', onDates('03.04.2027'), { dateOrder: 'day-first' })).drafts[0].day).toBe('2027-04-03');
  });

  test.each(['2/30/2027', '3/4', 'soon', '3/4/1927'])('%s is no date', async (date) => {
    expect((await read('jobs', onDates(date))).problems).toMatchObject([{ remark: { field: 'date' } }]);
  });

  test.each([
    ['1,041', '1041'],
    ['1041.00', '1041'],
    ['0042', '0042'],
    ['A-1,041', 'A-1,041'],
  ])('the invoice or ticket number %s is %s', async (cell, number) => {
    const { drafts } = await read('jobs', `Date;Customer;Service;Invoice;Ticket\n3/4/2020;Quay;Pickup;${cell};${cell}`);
    expect(drafts).toMatchObject([{ billing: { invoiceNumber: number }, columns: { scaleTicketNumber: number } }]);
  });

  test("a blank payment method is the user's choice, or on account where there is an invoice", async () => {
    const rows = ['Zelle;', ';701', ';'].map((cells) => `3/4/2020;Quay;Pickup;${cells}`);
    const file = ['Date;Customer;Service;Payment;Invoice', ...rows].join('\n');
    const { drafts } = await read('jobs', file, { paymentMethod: 'check' });
    expect(drafts.map(({ columns }) => columns.paymentMethod)).toEqual(['zelle', 'bill-account', 'check']);
  });

  test('Spanish headings and words, with decimal commas', async () => {
    const { drafts } = await read(
      'jobs',
      'Fecha;Cliente;Servicio;Tamaño;Precio;Toneladas;Estado\n3/4/2020;Quay;RECOGIDA;20;$1.250,50;2,13;Terminado',
    );
    expect(drafts[0].columns).toMatchObject({
      type: 'pickup',
      priceCents: 125_050,
      weightLbs: 4260,
      status: 'completed',
    });
  });

  test.each([
    ['1.250', ''],
    ['', '2,130'],
    ['-5', ''],
  ])('the price %j or weight %j is not guessed at', async (price, tons) => {
    const { problems } = await read('jobs', `Date;Customer;Service;Price;Tons\n3/4/2020;Quay;Pickup;${price};${tons}`);
    expect(problems).toMatchObject([{ remark: { field: price ? 'price' : 'tons' } }]);
  });
});
