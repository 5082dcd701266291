import type { TFunction } from 'i18next';
import { limits } from '#shared/limits.ts';
import type { ImportResult } from '#shared/schemas/upkeep/imports.ts';
import { translateKey } from '#shared/texts.ts';
import type { ProblemRow, RowRemark } from '../rows/read-drafts.ts';
import type { Remark } from '../rows/row-reader.ts';
import type { Placed } from './placing.ts';

const EXAMPLES_PER_OUTCOME = 20;

const byRow = (first: { row: number }, second: { row: number }) => first.row - second.row;

function explain(t: TFunction, { key, values, field, cell }: Remark) {
  const reason = translateKey(t, key, values);
  if (!field) return reason;
  const column = t(`imports.fields.${field}`);
  return cell ? t('imports.aboutCell', { column, cell, reason }) : t('imports.aboutColumn', { column, reason });
}

/** Counts what becomes of the rows, and words it for the user. */
export function openTally(t: TFunction) {
  const counts = { created: 0, 'site-added': 0, skipped: 0 };
  const problems: { row: number; message: string; cells: string[] }[] = [];
  const warnings: ImportResult['warnings'] = [];
  const examples: ImportResult['examples'] = [];

  function addWarning({ row, remark }: RowRemark) {
    if (warnings.length < limits.listRows) warnings.push({ row, message: explain(t, remark) });
  }

  return {
    counts,
    addWarning,
    rowsDone: () => counts.created + counts['site-added'] + counts.skipped + problems.length,
    addProblem: ({ row, cells, remark }: ProblemRow) => void problems.push({ row, cells, message: explain(t, remark) }),
    addPlaced(row: number, { outcome, describe, ...placed }: Placed) {
      counts[outcome] += 1;
      for (const remark of placed.warnings) addWarning({ row, remark });
      if (counts[outcome] > EXAMPLES_PER_OUTCOME) return;
      const { title, details } = describe(t);
      examples.push({ row, outcome, title, details: details.filter(Boolean).join(' · ') });
    },
    lists: () => ({ problems: problems.sort(byRow), warnings: warnings.sort(byRow), examples: examples.sort(byRow) }),
  };
}
