import { eq } from 'drizzle-orm';
import { AppError, errorText } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import { line } from '#shared/schemas/fields.ts';
import type { BillingDocument } from '#shared/schemas/money/billing/billing.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { documents } from '#server/db/schema/billing.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { files } from '#server/db/schema/system.ts';
import { requireJob, requireUnlocked, saveJob } from '#server/features/work/jobs/index.ts';
import { recordFile, type StoredFile } from '#server/files/store.ts';
import type { Call } from '#server/http/route.ts';
import { acceptUpload } from '#server/http/stored-files.ts';

export type NewDocument = { file: StoredFile; fileName: string };

/** Checks and stores a form's files. A refusal names the file, since there may be several. */
export async function acceptDocuments({ uploads, services, t }: Pick<Call, 'uploads' | 'services' | 't'>) {
  const accepted: NewDocument[] = [];
  for (const upload of uploads) {
    const fileName = line.parse(upload.name);
    const file = await acceptUpload(services.folder, upload, 'document').catch((error: unknown) => {
      if (!(error instanceof AppError)) throw error;
      const reason = { key: 'billing.problems.document', values: { fileName, problem: errorText(error, t) } } as const;
      throw new AppError(error.code, { reason, fields: { [upload.field]: reason }, cause: error });
    });
    accepted.push({ file, fileName });
  }
  return accepted;
}

/** Adds the files that the job does not have yet, and gives its new count. */
export function attachDocuments(context: Context, job: JobRow, added: NewDocument[]) {
  const { db, now } = context;
  const attached = db.select({ hash: documents.fileHash }).from(documents).where(eq(documents.jobId, job.id)).all();
  const hashes = new Set(attached.map(({ hash }) => hash));
  for (const { file, fileName } of added) {
    if (hashes.has(file.hash)) continue;
    hashes.add(file.hash);
    recordFile(context, file);
    db.insert(documents).values({ jobId: job.id, fileHash: file.hash, fileName, createdAt: now.toISOString() }).run();
  }
  if (hashes.size > limits.filesPerJob) throw new AppError('too_many_files', { values: { limit: limits.filesPerJob } });
  return hashes.size;
}

export function documentsOf(db: Db, job: JobRow): BillingDocument[] {
  const rows = db.select().from(documents).where(eq(documents.jobId, job.id)).orderBy(documents.id).all();
  return rows.map(({ id, fileName, createdAt }) => ({ id, url: `/api/documents/${id}`, fileName, createdAt }));
}

export function requireDocument(context: Context, id: number) {
  const document = context.db
    .select({ jobId: documents.jobId, hash: files.hash, mimeType: files.mimeType })
    .from(documents)
    .innerJoin(files, eq(files.hash, documents.fileHash))
    .where(eq(documents.id, id))
    .get();
  if (!document) throw new AppError('not_found');
  return { ...document, job: requireJob(context, document.jobId) };
}

export function removeDocument(context: Context, id: number) {
  const { job } = requireDocument(context, id);
  requireUnlocked(job);
  context.db.delete(documents).where(eq(documents.id, id)).run();
  saveJob(context, job, { documentCount: job.documentCount - 1 }, { kind: 'document-removed' });
}
