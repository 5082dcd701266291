import { plainWords } from '#shared/values/plain-words.ts';
import type { Db } from '#server/db/connection.ts';

const ROWS_PER_BATCH = 500;
const MAX_LABEL_LENGTH = 60;

type Attachment = { id: number; jobId: number; label: string; hash: string; mimeType: string };

const attachments = {
  photos: 'step',
  documents: 'file_name',
};

const extensionOf = (mimeType: string) =>
  /^(?:image|application)\/([a-z]+)$/.exec(mimeType)?.[1]?.replace('jpeg', 'jpg') ?? 'bin';

/** Every stored file, with a name in the archive that says what it is: `photos/1042/7-arrival.jpg`. */
export function* archivedFiles(db: Db) {
  const attached = new Set<string>();
  for (const [table, labelColumn] of Object.entries(attachments)) {
    const after = db.$client.prepare<[number], Attachment>(`
      select id, job_id as jobId, ${labelColumn} as label, hash, mime_type as mimeType
      from ${table} join files on hash = file_hash where id > ? order by id limit ${ROWS_PER_BATCH}`);
    for (let rows = after.all(0); rows.length > 0; rows = after.all(rows.at(-1)?.id ?? Infinity)) {
      for (const { id, jobId, label, hash, mimeType } of rows) {
        attached.add(hash);
        const words = plainWords(label.replace(/\.\w+$/, ''))
          .join('-')
          .slice(0, MAX_LABEL_LENGTH);
        yield { hash, name: `${table}/${jobId}/${id}-${words}.${extensionOf(mimeType)}` };
      }
    }
  }

  const after = db.$client.prepare<[string], Pick<Attachment, 'hash' | 'mimeType'>>(
    `select hash, mime_type as mimeType from files where hash > ? order by hash limit ${ROWS_PER_BATCH}`,
  );
  for (let rows = after.all(''); rows.length > 0; rows = after.all(rows.at(-1)?.hash ?? '~')) {
    for (const { hash, mimeType } of rows) {
      if (!attached.has(hash)) yield { hash, name: `files/${hash}.${extensionOf(mimeType)}` };
    }
  }
}
