import type { Receipt, ReceiptRow } from '../../../schemas/views/receipts.ts';
import { rollText, wrap } from './roll-text.ts';

/** A line with a `signature` is that picture, and has no text. */
export type RollLine = { text: string; look: 'plain' | 'bold' | 'tall'; signature?: string };

const INDENT = '  ';

export const paperWidthMm = (columns: number) => (columns <= 35 ? 58 : 80);

const styled = (look: RollLine['look'], texts: string[]) => texts.map((text) => ({ text, look }));

const centered = (text: string, columns: number) =>
  wrap(rollText(text), columns).map((line) => ' '.repeat(Math.floor((columns - line.length) / 2)) + line);

const indented = (text: string, columns: number) => wrap(text, columns - INDENT.length).map((line) => INDENT + line);

function factLines(label: string, value: string, columns: number) {
  const room = columns - label.length;
  if (value.length < room) return [label + value.padStart(room)];
  return [...wrap(label, columns), ...indented(value, columns)];
}

/** The label wraps, and the amount stays whole at the right edge. */
function amountLines(label: string, amount: string, columns: number) {
  const [first = '', ...rest] = wrap(label, columns - amount.length - 1);
  return [first.padEnd(columns - amount.length) + amount, ...rest];
}

function rowLines(row: ReceiptRow, columns: number): RollLine[] {
  const value = rollText(row.value);
  switch (row.kind) {
    case 'fact':
      return styled('plain', factLines(`${rollText(row.label)}:`, value, columns));
    case 'amount':
    case 'total':
      return styled(row.kind === 'total' ? 'bold' : 'plain', amountLines(rollText(row.label), value, columns));
    case 'notice':
      return styled('bold', centered(value, columns));
    case 'detail':
      return styled('plain', indented(value, columns));
    case 'item':
      return styled(
        'plain',
        indented(value, columns).map((line, index) => (index === 0 ? `-${line.slice(1)}` : line)),
      );
  }
}

/** A receipt as a thermal printer's lines. The preview shows these very lines. */
export function rollLines({ company, title, copy, sections, footer }: Receipt, columns: number): RollLine[] {
  const rule = styled('plain', ['-'.repeat(columns)]);
  const block = (texts: string[]) => texts.flatMap((text) => styled('plain', centered(text, columns)));
  return [
    styled('tall', centered(company.name, columns)),
    block(company.details),
    rule,
    styled('bold', centered(title.toUpperCase(), columns)),
    block([copy]),
    ...sections.map((section) => [
      ...rule,
      ...styled('bold', wrap(rollText(section.title.toUpperCase()), columns)),
      ...section.rows.flatMap((row) => rowLines(row, columns)),
      ...(section.signature ? [{ text: '', look: 'plain' as const, signature: section.signature }] : []),
    ]),
    rule,
    block(footer),
  ].flat();
}
