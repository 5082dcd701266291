import { and, eq, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import type { Work } from '#shared/schemas/dispatch/field-work.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { conflictActions, conflicts, type ConflictRow } from '#server/db/schema/conflicts.ts';
import { recordFile } from '#server/files/store.ts';

type Subject = Pick<ConflictRow, 'jobId' | 'jobUuid' | 'jobSummary' | 'cause'>;

const selectOpen = prepared((db) =>
  db
    .select()
    .from(conflicts)
    .where(
      and(
        eq(conflicts.status, 'open'),
        eq(conflicts.jobUuid, sql.placeholder('jobUuid')),
        eq(conflicts.driverId, sql.placeholder('driverId')),
      ),
    )
    .prepare(),
);

export const openConflictOf = ({ db, actor }: Context, jobUuid: string) =>
  selectOpen(db).get({ jobUuid, driverId: actor.id });

/** Adds work to the driver's one open conflict for that job. The job itself does not change. */
export function keepForOffice(context: Context, subject: Subject, work: Work) {
  const { db, actor } = context;
  const open = openConflictOf(context, subject.jobUuid);
  const { id } =
    open ??
    db
      .insert(conflicts)
      .values({ ...subject, driverId: actor.id, createdAt: context.now.toISOString() })
      .returning()
      .get();
  addToConflict(context, id, work);
  return { id, jobId: subject.jobId, isNew: !open };
}

export function addToConflict(context: Context, conflictId: number, work: Work) {
  const { db, now } = context;
  if (work.kind === 'photo') {
    const photos = worksOf(db, conflictId).filter((each) => each.kind === 'photo');
    if (photos.some(({ step, file }) => step === work.step && file.hash === work.file.hash)) return;
    if (photos.length >= limits.filesPerJob)
      throw new AppError('too_many_files', { values: { limit: limits.filesPerJob } });
    recordFile(context, work.file);
  }
  const fileHash = work.kind === 'photo' ? work.file.hash : null;
  db.insert(conflictActions).values({ conflictId, work, fileHash, receivedAt: now.toISOString() }).run();
}

/** In the order they were done in, except that photos may come after later work. */
export const actionsOf = (db: Db, conflictId: number) =>
  db.select().from(conflictActions).where(eq(conflictActions.conflictId, conflictId)).orderBy(conflictActions.id).all();

export const worksOf = (db: Db, conflictId: number) => actionsOf(db, conflictId).map(({ work }) => work);
