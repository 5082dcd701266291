import { limits } from '#shared/limits.ts';
import type { ImportField } from '#shared/schemas/upkeep/imports.ts';

export const saysSomething = (cell: string) => !/^(n\/?a|#n\/a|none|null|nan|ninguno|[-–—?]*)$/i.test(cell);

const TOTAL = /^(grand |sub-?)?total(s|es| general)?(:.*| \(?\d.*| (for|de) .*)?$/i;
const footers = [
  /^(#\s|\/\/|[-=*_`]{3,})/,
  /^(generated|exported|printed|created|prepared|generado|exportado|impreso)( (on|by|at|from|el|por)\b|:| \d)/i,
  /^(notes?|source|nota|fuente):\s/i,
  /^(page|página) \d+|^end of (report|list|file|data)|^(accrual|cash) basis/i,
  /^\(?[\d,]+ (rows?|records?|customers|jobs|filas|registros|clientes)\b/i,
  /\b20\d\d\b.*\b\d\d?:\d\d\b/,
];

export const isFooter = (cell: string) =>
  cell.length <= limits.nameLength && footers.some((footer) => footer.test(cell));

/** Their sum may have as many digits as a phone. */
const longNumbers: (ImportField | null | undefined)[] = ['po', 'sitePo', 'creditLimit'];

/** Titles between the rows, repeated headings, totals and footers. */
export function isDecoration(cells: string[], headings: string[], fields: (ImportField | null)[]) {
  const [first = '', ...others] = cells.filter(Boolean);
  if (cells.every((cell, index) => cell === (headings[index] ?? ''))) return true;
  if (!cells.some(saysSomething)) return true;
  const isLeftOfTheTable = cells.indexOf(first) < headings.findIndex(Boolean);
  if (isLeftOfTheTable && !cells.some((cell, index) => cell && fields[index])) return true;
  if (first.length > limits.nameLength) return false;
  // A company may be called Total, but then it has a phone or some text.
  const isPhone = (cell: string, index: number) =>
    cell !== first && /\d{3}[-. ]?\d{4}$/.test(cell) && !longNumbers.includes(fields[index]);
  if (TOTAL.test(first)) return others.every((cell) => /^[-$\s\d.,]+$/.test(cell)) && !cells.some(isPhone);
  return others.length === 0 && isFooter(first);
}
