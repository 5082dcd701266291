import { limits } from '#shared/limits.ts';
import type { ImportField } from '#shared/schemas/upkeep/imports.ts';
import type { TextKey, TextValues } from '#shared/texts.ts';
import type { Reading } from '#shared/values/reading.ts';
import { saysSomething } from './decoration.ts';
import { RowProblem, type Remark } from './remark.ts';
import type { Table } from './table.ts';

const QUOTED_LENGTH = 60;

/** Gives a row's cells by field. Whatever cannot be read throws a `RowProblem` that names the cell. */
export function rowReader({ columnsInOrder, isOwnExport, layout }: Table, cells: string[]) {
  const byField = new Map<ImportField, string[]>();
  for (const { index, field } of columnsInOrder) {
    const cell = cells[index];
    if (field && cell) byField.set(field, [...(byField.get(field) ?? []), isOwnExport ? cell : cell.normalize()]);
  }

  function raw(field: ImportField) {
    const filled = byField.get(field)?.filter((cell) => isOwnExport || saysSomething(cell));
    return filled?.join('\n') ?? '';
  }

  const columnOf = (field: ImportField) => layout.columns.find((column) => column.field === field);
  const has = (field: ImportField) => columnOf(field) !== undefined;
  const heading = (field: ImportField) => columnOf(field)?.heading;

  const warnings: Remark[] = [];
  const remark = (field: ImportField, key: TextKey, values?: TextValues) => ({
    key,
    values,
    field,
    cell: raw(field).slice(0, QUOTED_LENGTH),
  });
  const problem = (field: ImportField, key: TextKey, values?: TextValues) => new RowProblem(remark(field, key, values));
  const warn = (field: ImportField, key: TextKey, values?: TextValues) =>
    void warnings.push(remark(field, key, values));

  function limited(field: ImportField, text: string, limit: number = limits.nameLength) {
    if (text.length > limit) throw problem(field, 'validation.tooLong', { limit: limit.toLocaleString('en-US') });
    return text || null;
  }

  const line = (field: ImportField) => limited(field, isOwnExport ? raw(field) : raw(field).replace(/\s+/g, ' '));
  const note = (field: ImportField) => limited(field, raw(field), limits.noteLength);

  function value<Value>(field: ImportField, read: (text: string) => Reading<Value>) {
    const text = limited(field, raw(field));
    if (text === null) return null;
    const reading = read(text);
    if (reading.problem) throw problem(field, reading.problem);
    return reading.value;
  }

  /** For what a record can do without: other programs allow what Hauldesk does not, and that is no reason to refuse it. */
  function optional<Value>(read: () => Value) {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      warnings.push({ ...error.remark, isLeftOut: true });
      return null;
    }
  }

  return { isOwnExport, has, heading, raw, problem, warn, warnings, limited, line, note, value, optional };
}
export type RowReader = ReturnType<typeof rowReader>;
