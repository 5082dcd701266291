// A problem file ends in three columns of Hauldesk's own. They say where each row came from and how that file was read,
// so that a corrected row comes in as it would have then.
import { translator } from '#shared/i18n.ts';
import { jobSettings, type JobSettings } from '#shared/schemas/upkeep/imports.ts';
import { languages } from '#shared/texts.ts';
import type { RowPlace } from './remark.ts';

/** The row of the file in which a record was first written. `file` is the start of that file's hash. */
export type Origin = RowPlace & { file: string };

export function writeOrigin({ file, sheet }: Origin, settings: JobSettings) {
  const parts = Object.entries({ file, sheet, ...settings }).filter(([, value]) => value);
  return String(new URLSearchParams(parts.map(([name, value]): [string, string] => [name, String(value)])));
}

export function originColumns(headings: string[]) {
  function columnOf(name: 'originalRow' | 'problem' | 'origin') {
    const spellings = languages.map((language) => translator(language)(`imports.${name}`));
    return headings.findLastIndex((heading) => spellings.includes(heading));
  }
  const [rowColumn, originColumn] = [columnOf('originalRow'), columnOf('origin')];
  const partsOf = (cells: string[]) => Object.fromEntries(new URLSearchParams(cells[originColumn]));

  return {
    indexes: rowColumn < 0 ? [] : [rowColumn, columnOf('problem'), originColumn],
    /** Hauldesk 1.0.0 wrote only the first two. */
    lacksSettings: rowColumn >= 0 && originColumn < 0,
    originOf(cells: string[]): Origin | undefined {
      const row = Number(cells[rowColumn]);
      if (!Number.isSafeInteger(row) || row < 1) return undefined;
      const { file, sheet = '' } = partsOf(cells);
      return file ? { file, sheet, row } : undefined;
    },
    settingsOf(rows: { cells: string[] }[]): JobSettings {
      const cells = rows.find((row) => row.cells[originColumn])?.cells ?? [];
      return jobSettings.safeParse(partsOf(cells)).data ?? {};
    },
  };
}
