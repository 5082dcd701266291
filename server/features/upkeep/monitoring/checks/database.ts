import { counted, type Check } from '#server/checks.ts';
import { inspectDatabase } from '#server/db/inspect.ts';
import { diskRoom, sizeOf } from '#server/features/upkeep/backups/index.ts';
import { checkpoint, rebuildIndexes } from '../repairs.ts';

const MEGABYTE = 1024 ** 2;
const NEARLY_FULL_BYTES = 250 * MEGABYTE;
const LARGE_JOURNAL_MEGABYTES = 256;

/** The indexes to rebuild, when nothing but indexes is wrong. Any other damage is left for a restore. */
function damagedIndexes(problems: string[]) {
  const names = problems.map(
    (problem) => /^(?:row \d+ missing from|wrong # of entries in) index (\w+)$/.exec(problem)?.[1],
  );
  return names.every((name) => name !== undefined) ? [...new Set(names)] : undefined;
}

export const databaseChecks: Check[] = [
  {
    id: 'database',
    category: 'database',
    link: '/settings/backups',
    symptoms: /database|corrupt|damage|disappear|base de datos|danad|desaparec/,
    minutesToFix: 30,
    isDeep: true,
    async measure({ db, folder }) {
      const problems = await inspectDatabase({ file: folder.database, withReferences: true });
      const indexes = damagedIndexes(problems);
      return counted(problems.length, {
        severity: 'critical',
        ...(indexes && {
          fix: 'monitoring.checks.database.fixIndex',
          repair: { name: 'reindex', run: () => rebuildIndexes(db, indexes) },
        }),
      });
    },
  },
  {
    id: 'disk',
    category: 'database',
    link: '/settings/backups',
    symptoms: /disk|space|\bsav(e|ing)|upload|disco|espacio|guarda|\bsub(e|ir|en)\b/,
    minutesToFix: 20,
    async measure({ folder }) {
      const { freeBytes, totalBytes, isLow } = await diskRoom(folder.root);
      const inGigabytes = (bytes: number) => Number((bytes / 1024 / MEGABYTE).toFixed(1));
      return {
        figures: { free: inGigabytes(freeBytes), total: inGigabytes(totalBytes) },
        finding: isLow && { severity: freeBytes < NEARLY_FULL_BYTES ? 'critical' : 'high' },
      };
    },
  },
  {
    id: 'journal',
    category: 'database',
    link: '/monitoring#autonomous',
    symptoms: /slow|disk|space|lent[oa]|disco|espacio/,
    minutesToFix: 2,
    async measure({ db, folder }) {
      const megabytes = Math.round(((await sizeOf(`${folder.database}-wal`)) ?? 0) / MEGABYTE);
      return {
        figures: { megabytes },
        finding: megabytes > LARGE_JOURNAL_MEGABYTES && {
          severity: 'low',
          repair: { name: 'checkpoint', run: () => checkpoint(db) },
        },
      };
    },
  },
];
