import { and, count, desc, eq, getTableColumns, inArray, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { ImpliedBox, ImportRecord } from '#shared/schemas/upkeep/imports.ts';
import type { Db } from '#server/db/connection.ts';
import { bookEntries } from '#server/db/schema/books.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { importProblemFiles, imports } from '#server/db/schema/imports.ts';
import { boxStays, isStanding } from '#server/db/schema/inventory.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';
import type { List } from '#server/http/paging.ts';
import { isImporting } from '#server/import-turns.ts';
import type { Services } from '#server/services.ts';

function selectImports(services: Services) {
  const isUnfinished = inArray(imports.status, ['running', 'undoing']);
  const isStalled = sql`${isUnfinished} and ${Number(!isImporting(services))}`.mapWith(Boolean);
  const { userId, finishedAt, ...columns } = getTableColumns(imports);
  return services.db
    .select({
      ...columns,
      isStalled,
      userName: users.name,
      problemCount: sql<number>`coalesce(${importProblemFiles.rowCount}, 0)`,
      keptCount: sql<number>`iif(${inArray(imports.status, ['undone', 'interrupted'])},
        (select count(*) from book_entries where import_id = imports.id), 0)`,
    })
    .from(imports)
    .leftJoin(importProblemFiles, eq(importProblemFiles.importId, imports.id))
    .leftJoin(users, eq(users.id, userId));
}

export function listImports(services: Services): List<ImportRecord> {
  return {
    rows: ({ limit, offset }) => selectImports(services).orderBy(desc(imports.id)).limit(limit).offset(offset).all(),
    count: () => services.db.select({ total: count() }).from(imports).get()?.total ?? 0,
  };
}

export function requireImport(services: Services, id: number) {
  const found = selectImports(services).where(eq(imports.id, id)).get();
  if (!found) throw new AppError('not_found');
  return found;
}

const KEPT_ENTRIES_NAMED = 10;

export function keptEntries(db: Db, importId: number) {
  const { id, kind, number } = bookEntries;
  return db
    .select({ id, kind, number })
    .from(bookEntries)
    .where(eq(bookEntries.importId, importId))
    .orderBy(id)
    .limit(KEPT_ENTRIES_NAMED)
    .all();
}

/** The boxes that the import's jobs left and that nothing has taken away, the longest out first. */
export function listImpliedBoxes(db: Db, importId: number): List<ImpliedBox> {
  const { boxId, size, sinceDay } = boxStays;
  const leftByJob = eq(jobs.id, boxStays.startMoveId);
  const where = and(isStanding, eq(jobs.importId, importId));
  return {
    rows: ({ limit, offset }) =>
      db
        .select({ boxId, size, sinceDay, customer: customers.name, address: sites.address })
        .from(boxStays)
        .innerJoin(jobs, leftByJob)
        .innerJoin(customers, eq(customers.id, boxStays.customerId))
        .innerJoin(sites, eq(sites.id, boxStays.siteId))
        .where(where)
        .orderBy(sinceDay, boxId)
        .limit(limit)
        .offset(offset)
        .all(),
    count: () => db.select({ total: count() }).from(boxStays).innerJoin(jobs, leftByJob).where(where).get()?.total ?? 0,
  };
}
