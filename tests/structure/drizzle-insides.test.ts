// Two speed-ups lean on how drizzle works inside. These fail when an upgrade of it changes that.
import { desc, eq, sql } from 'drizzle-orm';
import { beforeEach, expect, test, vi } from 'vitest';
import { connect } from '#server/db/connection.ts';
import { migrateDatabase } from '#server/db/migrate.ts';
import { customers } from '#server/db/schema/customers.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { prepareWide } from '#server/db/wide-select.ts';
import { importsOf, readProject } from './layout.ts';

let db;

beforeEach(() => {
  db = connect(':memory:');
  migrateDatabase(db);
  const job = { type: 'drop-off', scheduledAt: '2026-03-02T09:00', createdAt: 'then', updatedAt: 'then' };
  db.insert(customers).values({ id: 7, name: 'Made Up', nameKey: 'made up', createdAt: 'then' }).run();
  db.insert(jobs)
    .values([
      { ...job, uuid: 'first', customerId: 7, anyTime: true, terms: { priceCents: 40_000 } },
      { ...job, uuid: 'second' },
    ])
    .run();
  return () => db.$client.close();
});

test('a wide select gives the rows that drizzle gives', () => {
  const query = () =>
    db
      .select({ uuid: jobs.uuid, job: jobs, customer: { id: customers.id, name: customers.name } })
      .from(jobs)
      .leftJoin(customers, eq(customers.id, jobs.customerId))
      .where(eq(jobs.type, sql.placeholder('type')))
      .orderBy(jobs.id);

  const rows = prepareWide(query()).all({ type: 'drop-off' });
  expect(rows).toEqual(query().all({ type: 'drop-off' }));
  expect(rows).toMatchObject([
    { job: { anyTime: true, terms: { priceCents: 40_000 } }, customer: { name: 'Made Up' } },
    { job: { anyTime: false, terms: null }, customer: null },
  ]);
});

test('a query is compiled once, with a limit that SQLite does not plan around', () => {
  const compile = vi.spyOn(db.$client, 'prepare');
  const newest = (limit) => db.select({ uuid: jobs.uuid }).from(jobs).orderBy(desc(jobs.id)).limit(limit).all();

  expect(newest(1)).toEqual([{ uuid: 'second' }]);
  expect(newest(2)).toEqual([{ uuid: 'second' }, { uuid: 'first' }]);
  expect(compile.mock.calls).toEqual([[expect.stringMatching(/ limit \+\?$/)]]);
});

test('a kept statement gives objects again after it has given arrays', () => {
  const query = sql`select uuid from jobs order by id`;
  expect(db.values(query)).toEqual([['first'], ['second']]);
  expect(db.all(query)).toEqual([{ uuid: 'first' }, { uuid: 'second' }]);
});

test('no new code leans on them', () => {
  const users = importsOf(readProject()).filter(({ to }) => /db\/(wide-select|statement-cache)/.test(to));
  expect(users.map(({ from }) => from).toSorted()).toEqual([
    'server/db/connection.ts',
    'server/features/dispatch/board/board.ts',
    'server/features/records/customers/list-customers.ts',
    'server/features/work/jobs/find-job.ts',
    'server/features/work/jobs/load-jobs.ts',
  ]);
});
