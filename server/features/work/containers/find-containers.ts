import { and, eq, isNull, or, sql, type SQL } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { byNumber, containerKey, findByNumber, looseContainerKey } from '#shared/rules/work/container-numbers.ts';
import type { Container, ContainerQuery } from '#shared/schemas/work/containers.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { containerMoves, containers, formerNumbers } from '#server/db/schema/containers.ts';
import { customers, sites } from '#server/db/schema/customers.ts';

export const keysOf = (number: string) => ({ numberKey: containerKey(number), looseKey: looseContainerKey(number) });

const isNear = (table: typeof containers | typeof formerNumbers) =>
  or(eq(table.numberKey, sql.placeholder('numberKey')), eq(table.looseKey, sql.placeholder('looseKey')));

const statements = prepared((db) => ({
  byId: db
    .select()
    .from(containers)
    .where(eq(containers.id, sql.placeholder('id')))
    .prepare(),
  near: db.select().from(containers).where(isNear(containers)).prepare(),
  nearFormer: db
    .select({ id: formerNumbers.containerId, number: formerNumbers.number, until: formerNumbers.until })
    .from(formerNumbers)
    .where(isNear(formerNumbers))
    .orderBy(formerNumbers.until, formerNumbers.id)
    .prepare(),
}));

export function requireContainer(db: Db, id: number) {
  const container = statements(db).byId.get({ id });
  if (!container) throw new AppError('not_found', { reason: 'containers.problems.notFound' });
  return container;
}

/** The box that has this number today, however it is typed. */
export const findContainer = (db: Db, typed: string) => findByNumber(statements(db).near.all(keysOf(typed)), typed);

/** Every box that a number could be taken for, now or in the past. */
export function containerIdsNear(db: Db, typed: string) {
  const { near, nearFormer } = statements(db);
  return [...near.all(keysOf(typed)), ...nearFormer.all(keysOf(typed))].map(({ id }) => id);
}

/** The box that a number meant at an instant: the one that bore it then, or bears it now, or was the last to. */
export function containerIdAt(db: Db, typed: string, at: string) {
  const keys = keysOf(typed);
  const former = statements(db).nearFormer.all(keys);
  const bearers = [
    ...former.filter(({ until }) => at < until),
    ...statements(db).near.all(keys),
    ...former.toReversed(),
  ];
  const exact = bearers.find(({ number }) => containerKey(number) === keys.numberKey);
  if (exact) return exact.id;
  return new Set(bearers.map(({ id }) => id)).size === 1 ? (bearers[0]?.id ?? null) : null;
}

/** The number by which a job at that instant must name a box. Today's may have been another box's then. */
export function numberAt(db: Db, { id, number }: { id: number; number: string }, at: string) {
  const former = db.select().from(formerNumbers).where(eq(formerNumbers.containerId, id)).all();
  return [number, ...former.map((each) => each.number)].find((each) => containerIdAt(db, each, at) === id) ?? number;
}

/** Gives the function that says whether jobs have named a number that is not on the list. */
export function unlistedOnJobs(db: Db) {
  const moves = db.select().from(containerMoves).where(isNull(containerMoves.containerId)).all();
  const keys = new Set(moves.flatMap(({ number }) => Object.values(keysOf(number ?? ''))));
  return (number: string) => Object.values(keysOf(number)).some((key) => keys.has(key));
}

export const siteColumns = { address: sites.address, customerId: sites.customerId, customer: customers.name };

/** In the order of their numbers. */
export function containerRecords(db: Db, where?: SQL): Container[] {
  const { id, number, size, notes, status, siteId, movedAt, jobId, createdAt } = containers;
  return db
    .select({ id, number, size, notes, status, siteId, ...siteColumns, movedAt, jobId, createdAt })
    .from(containers)
    .leftJoin(sites, eq(sites.id, siteId))
    .leftJoin(customers, eq(customers.id, sites.customerId))
    .where(where)
    .all()
    .sort(byNumber);
}

export function showContainer(db: Db, id: number) {
  const [record] = containerRecords(db, eq(containers.id, id));
  if (!record) throw new AppError('not_found', { reason: 'containers.problems.notFound' });
  return record;
}

export function listContainers(db: Db, { search, status, size, siteId }: Partial<ContainerQuery>) {
  const { numberKey, looseKey } = keysOf(search ?? '');
  const hasPart = sql`instr(${containers.numberKey}, ${numberKey}) > 0`;
  return containerRecords(
    db,
    and(
      numberKey ? or(hasPart, eq(containers.looseKey, looseKey)) : undefined,
      status ? eq(containers.status, status) : undefined,
      size ? eq(containers.sizeKey, sizeKey(size)) : undefined,
      siteId ? eq(containers.siteId, siteId) : undefined,
    ),
  );
}
