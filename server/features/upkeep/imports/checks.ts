import { damageCheck } from '#server/checks.ts';
import type { Context } from '#server/context.ts';

const loggedAs = (record: string, kind: string) =>
  `(select max(id) from events where entity = 'import' and entity_id = ${record}.id and kind = '${kind}')`;

/** Hauldesk 1.0.0 could remove a failed import after its retry had skipped those rows. Only the file still has them. */
function importsThatLostRows({ db }: Context) {
  const fileNames = db.$client
    .prepare<[], string>(
      `select distinct retry.file_name from imports failed join imports retry on retry.id > failed.id
      where failed.status = 'interrupted' and retry.status = 'finished' and retry.skipped > 0 and retry.kind = failed.kind
        and ${loggedAs('retry', 'finished')} < ${loggedAs('failed', 'interrupted')}
        and not exists (
          select 1 from imports again
          where again.status = 'finished' and again.kind = retry.kind and again.row_count >= retry.row_count
            and (again.file_name = retry.file_name or again.skipped >= max(retry.created, 1))
            and ${loggedAs('again', 'finished')} > ${loggedAs('failed', 'interrupted')})`,
    )
    .pluck()
    .all();
  return fileNames.map((label) => ({ label, link: '/settings/import' }));
}

export const importChecks = [
  damageCheck({
    id: 'importLostRows',
    link: '/settings/import',
    symptoms: /import|spreadsheet|hoja de calculo/,
    find: importsThatLostRows,
  }),
];
