import { afterAll, beforeAll, expect, test } from 'vitest';
import { pastedTable } from '#shared/values/pasted-table.ts';
import { workbook } from '#tests/support/imports.ts';
import { piles, startLandfill, statementOf } from '#tests/support/landfill.ts';

let office;
beforeAll(async () => {
  office = await startLandfill();
  await office.haul(5, '4417', 2.13);
  await office.haul(6, '4418', 3);
});
afterAll(() => office.close());

const headings = ['Ticket', 'Date', 'Tons', 'Total'];

/** Each holds the same two tickets: 2.13 tons for $106.50, and 3 tons for $150.00. */
const files = {
  'a fuel fee on a row of its own': `Ticket,Date,Description,Tons,Amount
0004417,03/05/2027,Tipping,2.13,100.00
0004417,03/05/2027,Fuel fee,,6.50
0004418,03/06/2027,Tipping fee,3.00,140.00
0004418,03/06/2027,Fuel fee,3.00,10.00`,
  'fees with a quantity, or with no number': `Date,Reference,Item,Qty,Rate,Extended
3/5/27,4417,C&D,2.13,46.95,100.00
3/5/27,4417,Fuel surcharge,1,6.50,6.50
3/6/27,4418,Tipping fee,3,46.67,140.00
,,Environmental fee,1,10.00,10.00`,
  'a unit on each row': `Ticket #,Date,Quantity,UOM,Amount
4417,2027-03-05,4260,LB,100
4417,2027-03-05,2,EA,6.50
4418,2027-03-06,3,TN,150`,
  'titles, totals, payments and a voided ticket': `County Landfill
Account 1042,Statement date,04/01/2027

Date,Ticket No.,Customer,Net Lbs,Charges,Payments,Balance
03/01/2027,,Balance forward,,"1,200.00",,"1,200.00"
03/02/2027,CK 2291,Payment - thank you,,,"1,200.00",0.00
03/05/2027,4417,Total Roofing,"4,260",$106.50,,106.50
,,Subtotal,"4,260",$106.50
Page 1 of 2
Date,Ticket No.,Customer,Net Lbs,Charges,Payments,Balance
03/06/2027,4418,Sample,"6,000",$150.00,,256.50
03/07/2027,4419,VOID,"5,000",$125.00,,256.50
03/08/2027,4420,Sample,"5,000",$125.00,,381.50
03/08/2027,4420,Reversal,"(5,000)",($125.00),,256.50
,,,"10,260",$256.50
Total due,,,,$256.50`,
  'gross and tare, and fees in columns': `Tkt;Date In;Gross;Tare;Tipping Fee;Fuel Fee;Tax
4417;05.03.2027;36260;32000;100,00;6,00;0,50
4418;06.03.2027;38000;32000;150,00;-;`,
  'a total beside its parts': `Ticket,Date,Gross Tons,Tare Tons,Cost/Ton,Amount,Total Fees,Total
4417,5-Mar,48.13,46,50,100,6.5,106.5
4418,6-Mar,49,46,50,150,0,150`,
  'a price that is a rate, and an amount after its fees': `Weight Ticket #,Time In,Qty,Price,Fees,Amount
4417,3/5/2027 7:45 AM,4260.000,46.95,6.50,106.50
4418,3/6/2027 9:10 AM,6000.000,46.67,10.00,150.00`,
  'an amount before its fees, and trucks called units': `Invoice Date,Load #,Load Date,Unit,Net,Charge,Fuel Fee,Total Fees
4/1/2027,4417,3/5/2027,Mack,4260,100.00,6.00,6.50
4/1/2027,4418,3/6/2027,Mack,6000,140.00,10.00,10.00`,
  'units that are named, and a net that is money': `Ticket,Date,Units,Qty,Net
4417,3/5/2027,TON,2.13,$100.00
4417,3/5/2027,EA,2,$6.50
4418,3/6/2027,LB,6000,$150.00`,
  'a quantity of yards beside the weight':
    'Ticket,Date,Net Lbs,Qty,UOM,Ext\n4417,3/5/2027,4260,20,CY,106.50\n4418,3/6/2027,6000,30,CY,150',
  'rows that continue a ticket in any words': `Ticket,Date,Customer,Item,Qty,Amount
4417,3/5/2027,,,,
,,Total Waste,C&D,1.83,85.00
,,Total Waste,Wood,0.30,15.00
,,Total Waste,Host community,,6.50
,,,,2.13,106.50
4418,3/6/2027,Total Waste,C&D,3.00,140.00
4418,3/6/2027,Total Waste,Uncovered load,1,7.00
4418,3/6/2027,Total Waste,Fuel,,3.00
2 tickets,,,,5.13,256.50
1042,3/9/2027,,Check,,-900.00
Current,30 Days,60 Days,90 Days,Over 90,Total
256.50,0.00,0.00,0.00,0.00,256.50`,
  'points between the thousands': 'Ticket;Date;Net;Amount\n4417;2027-03-05;4.260;106,50\n4418;2027-03-06;6.000;150',
  'Spanish headings': 'Boleta,Fecha,Peso neto,Importe\n4417,05/03/2027,4260,106.50\n4418,06/03/2027,6000,150',
  'pasted rows with no headings':
    '4417\t3/5/2027\t12\t36260\t32000\t4260\t106.50\n4418\t3/6/2027\t12\t38000\t32000\t6000\t150.00',
  'rows copied from a PDF': pastedTable(
    'Date Ticket Material Tons Rate Amount\n03/05/2027 4417 Mixed C&D 2.13 $50.00 $106.50\n03/06/2027 4418 Wood 3.00 $50.00 $150.00',
  ),
  'a workbook with a sheet for each week': workbook({
    Summary: [['Total due', 256.5]],
    First: [headings, [4417, new Date(2027, 2, 5), 2.13, 106.4999]],
    Second: [headings, [4418, new Date(2027, 2, 6), 3, 150]],
  }),
};

test.each(Object.entries(files))('a statement is read with %s', async (_name, file) => {
  const statement = await office.load(file);
  const tickets = (await office.entries(statement)).map(({ ticket }) => [
    ticket?.date,
    ticket?.weightLbs,
    ticket?.amount,
  ]);
  await office.undo(statement);
  expect(tickets).toEqual([
    ['2027-03-05', 4260, '106.50'],
    ['2027-03-06', 6000, '150.00'],
  ]);
  expect(statement.counts).toEqual(piles({ matched: 2 }));
});

test('the same tickets in another format and order are the same statement', async () => {
  const first = await office.load(statementOf('4417,3/5/2027,2.13,106.50', '4418,3/6/2027,3,150'));
  await office.decidePile(first);
  const again = workbook({
    Sheet: [
      ['Amount', 'Pounds', 'Ticket', 'Date'],
      [150, 6000, '004418', '2027-03-06'],
      [106.5, 4260, '004417', '2027-03-05'],
    ],
  });
  expect(await office.preview(again)).toMatchObject({ sameAsId: first.id, unit: 'lbs' });
  expect(await office.load(again)).toEqual(first);
  expect(await office.clerk.ok.get('/api/landfill-statements')).toMatchObject([{ waiting: piles({}) }]);
  await office.undo(first);
});

test('a preview says what was left out, and saves nothing', async () => {
  const preview = await office.preview(files['titles, totals, payments and a voided ticket']);
  expect(preview).toMatchObject({ ticketCount: 2, total: '256.50', weightLbs: 10_260, problem: null });
  expect(preview.leftOut.map(({ row }) => row)).toEqual([5, 6, 8, 9, 10, 12, 15, 16]);
  expect(await office.clerk.ok.get('/api/landfill-statements')).toEqual([]);
});

test('corrections are remembered for that dump alone, wherever the columns move', async () => {
  const [at, other] = [await office.addDump('Odd Dump', 50), await office.addDump('Other Dump', 50)];
  const corrections = { at, columns: 'ticket,date,net,,amount', unit: 'lbs' };
  await office.load('Ticket,Date,Billed Tons,Net,Amount\n1,3/1/2027,900,950,5', corrections);
  await office.load(statementOf('7,3/1/2027,1,50'), { at });
  const next = (weight) => `Net,Billed Tons,Ticket,Date,Amount\n850,${weight},2,3/2/2027,5`;
  expect(await office.preview(next(800), { at })).toMatchObject({ isRemembered: true, weightLbs: 800 });
  expect(await office.preview(next(3), { at })).toMatchObject({ isRemembered: true, weightLbs: 6000 });
  expect(await office.preview(next(800), { at: other })).toMatchObject({ isRemembered: false, weightLbs: 850 });
});

test('rows with no headings are guessed afresh each time', async () => {
  const at = await office.addDump('Plain Dump', 50);
  await office.load('4417,3/5/2027,2.13,106.50', { at });
  expect(await office.preview('3/6/2027,4418,$150.00,6000', { at })).toMatchObject({
    weightLbs: 6000,
    total: '150.00',
  });
});

test.each([
  [statementOf('4417,3/5/2027,2.13,106.50', '4418,3/6/2027,3..0,150'), 'Row 3: “3..0” is not the weight'],
  [statementOf('4417,3/5/2027,2.13,#REF!'), 'Row 2: “#REF!” is not an amount'],
  [statementOf('4417,3/35/2027,2.13,106.50'), 'Row 2: “3/35/2027” is not a date'],
  [statementOf('4417,3/5/2027,4260,106.50'), 'whether it is in pounds or tons'],
  [statementOf('4417,3/5/2027,30,1500', '4417,3/5/2027,25,1250'), 'Row 2: “110,000 lb” is not the weight'],
  ['Ticket,Date,Net kg\n4417,3/5/2027,1932', 'metric'],
  ['Ticket,Date,Truck\n4417,3/5/2027,12', 'No column holds the weight or the amount'],
  [statementOf('Total,,0,0'), 'No row holds a ticket'],
  [statementOf(), 'no rows under them'],
  [statementOf('1.23E+11,3/5/2027,2.13,106.50'), 'rounded the ticket number'],
  ['%PDF-1.4', 'PDF'],
])('%j is refused with its cause', async (file, cause) => {
  const { status, body } = await office.send(file);
  expect([400, 415]).toContain(status);
  expect(body.message).toContain(cause);
});
