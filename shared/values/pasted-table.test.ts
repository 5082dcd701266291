import { expect, test } from 'vitest';
import { pastedTable } from './pasted-table.ts';

test('rows from a PDF get tabs between their cells', () => {
  const pasted = '4417 03/05/2027 Mixed C&D 4,260 lb $ 106.50\n4418 03/06/2027 Wood 6,000 lb $1,150.00';
  expect(pastedTable(pasted)).toBe(
    '4417\t03/05/2027\tMixed C&D\t4,260 lb\t$106.50\n4418\t03/06/2027\tWood\t6,000 lb\t$1,150.00',
  );
});

test.each(['Ticket No\tTons\n4417\t2.13', 'Ticket No,Tons\n4417,2.13'])('rows that have cells stay: %j', (text) => {
  expect(pastedTable(text)).toBe(text);
});
