import type { TFunction } from 'i18next';
import { limits } from '#shared/limits.ts';
import type { ImportResult, RowMessage } from '#shared/schemas/upkeep/imports.ts';
import { translateKey } from '#shared/texts.ts';
import type { Remark, RowPlace, RowRemark } from '../rows/remark.ts';
import type { TableRow } from '../rows/table.ts';
import type { Placed } from './placing.ts';

const EXAMPLES_PER_OUTCOME = 20;

export type Problem = RowMessage & Pick<TableRow, 'cells' | 'origin'>;

function explain(t: TFunction, { key, values, field, cell, isLeftOut }: Remark) {
  const why = translateKey(t, key, values);
  const reason = isLeftOut ? t('imports.warnings.leftOut', { why }) : why;
  if (!field) return reason;
  const column = t(`imports.fields.${field}`);
  return cell ? t('imports.aboutCell', { column, cell, reason }) : t('imports.aboutColumn', { column, reason });
}

/** Counts what becomes of the rows, and words it for the user. `sheets` are those that are imported. */
export function openTally(t: TFunction, sheets: string[]) {
  const counts = { created: 0, 'site-added': 0, skipped: 0, rows: 0 };
  const problems: Problem[] = [];
  const examples: ImportResult['examples'] = [];

  const placeOf = ({ sheet, row }: RowPlace) => (sheets.length > 1 && row > 0 ? { sheet, row } : { row });
  const sheetNumber = ({ sheet = '' }: Partial<RowPlace>) => sheets.indexOf(sheet);
  const inOrder = <Item extends { sheet?: string; row: number }>(items: Item[]) =>
    items.sort((first, second) => sheetNumber(first) - sheetNumber(second) || first.row - second.row);

  /** Each kind of remark has a limit of its own, so that a common one cannot crowd out a rare one. */
  function remarkList() {
    const countByKey = new Map<string, number>();
    const messages: RowMessage[] = [];
    function add(place: RowPlace, remark: Remark) {
      const count = (countByKey.get(remark.key) ?? 0) + 1;
      countByKey.set(remark.key, count);
      if (count <= limits.listRows) messages.push({ ...placeOf(place), message: explain(t, remark) });
    }
    return { add, messages, total: () => [...countByKey.values()].reduce((sum, count) => sum + count, 0) };
  }
  const warnings = remarkList();
  const skips = remarkList();

  function addExample(place: RowPlace, { outcome, describe }: Placed) {
    const { title, details } = describe(t);
    examples.push({ ...placeOf(place), outcome, title, details: details.filter(Boolean).join(' · ') });
  }

  return {
    counts,
    addWarning: (warning: RowRemark) => warnings.add(warning, warning.remark),
    addProblem(row: TableRow, remark: Remark) {
      counts.rows += 1;
      problems.push({ ...placeOf(row), cells: row.cells, origin: row.origin, message: explain(t, remark) });
    },
    /** `howRead` is worth a look only if the row adds something. */
    addPlaced(row: RowPlace, records: Placed[], howRead: Remark[]) {
      counts.rows += 1;
      const remarks = records.some(({ outcome }) => outcome !== 'skipped') ? [...howRead] : [];
      for (const placed of records) {
        remarks.push(...placed.warnings);
        if (placed.outcome === 'skipped') skips.add(row, placed.reason);
        counts[placed.outcome] += 1;
        if (counts[placed.outcome] <= EXAMPLES_PER_OUTCOME) addExample(row, placed);
      }
      // A rental's two jobs have most of their warnings in common.
      for (const remark of new Map(remarks.map((each) => [`${each.key} ${each.field}`, each])).values()) {
        warnings.add(row, remark);
      }
    },
    lists: () => ({
      problems: inOrder(problems),
      warnings: inOrder(warnings.messages),
      warningCount: warnings.total(),
      skips: inOrder(skips.messages),
      examples: inOrder(examples),
    }),
  };
}
