// Pasted rows often come without their headings.
import { median } from 'es-toolkit/math';
import { limits } from '#shared/limits.ts';
import type { SheetRow } from '#server/files/spreadsheets/sheet.ts';
import { looksLikeDate, most, sizeOf } from './cells.ts';
import type { Fields } from './headings.ts';

const TICKET = /^[#a-z]{0,4}[- ]?\d[\d-]{2,}$/i;

export function fieldsOfCells(sample: SheetRow[], width: number): Fields {
  const rows = sample.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const fields: Fields = Array.from({ length: width }, () => null);
  const columns = fields.map((_, index) => {
    const cells = rows.flatMap((row) => row.cells[index] || []);
    return { index, cells, usualSize: median(cells.map(sizeOf).filter(Number.isFinite)) };
  });
  type Column = (typeof columns)[number];
  const free = (fits: (cell: string) => boolean) =>
    columns.filter(({ index, cells }) => !fields[index] && cells.length > rows.length / 3 && most(cells, fits));
  const varies = ({ cells }: Column) => new Set(cells).size > cells.length / 3;
  function give(column: Column | undefined, field: Fields[number]) {
    if (column) fields[column.index] = field;
  }

  give(free(looksLikeDate)[0], 'date');
  const isNumber = (cell: string) => Number.isFinite(sizeOf(cell));
  const numbers = free(isNumber);
  give(
    numbers.find((net, place) => {
      const [gross, tare] = [numbers[place - 2], numbers[place - 1]];
      const sizeIn = ({ cells }: SheetRow, column?: Column) => sizeOf(cells[column?.index ?? -1] ?? '');
      const weighed = rows.filter((row) => sizeIn(row, tare) > 0);
      return most(weighed, (row) => Math.abs(sizeIn(row, gross) - sizeIn(row, tare) - sizeIn(row, net)) < 0.011);
    }),
    'net',
  );
  give(free((cell) => cell.includes('$')).at(-1) ?? free(isNumber).at(-1), 'amount');

  // Of two columns of whole numbers, the first is the ticket and the second its pounds.
  const tons = free((cell) => isNumber(cell) && !cell.includes('$')).find(
    ({ cells, usualSize }) => usualSize <= limits.weightTons && cells.some((cell) => /\d[.,]\d\d?(?!\d)/.test(cell)),
  );
  const [ticket] = free((cell) => TICKET.test(cell)).filter(varies);
  const pounds = free((cell) => /^[\d,]{3,6}( ?lbs?)?$/i.test(cell)).findLast((each) => each !== ticket);
  if (!fields.includes('net')) give(tons ?? pounds, 'net');
  give(ticket, 'ticket');
  return fields;
}
