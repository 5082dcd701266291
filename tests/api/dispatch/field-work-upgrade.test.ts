import { readMigrationFiles } from 'drizzle-orm/migrator';
import { expect, test } from 'vitest';
import { connect } from '#server/db/connection.ts';
import { migrateDatabase } from '#server/db/migrate.ts';
import { fromRoot } from '../../../build/paths.mjs';

const [DESK, DAN, BETO] = [1, 2, 3];
const at = '2026-12-01T15:00:00.000Z';

/** A database as release 1.0.0 made it. */
function firstRelease() {
  const db = connect(':memory:');
  migrateDatabase(db, readMigrationFiles({ migrationsFolder: fromRoot('server/db/migrations') }).slice(0, 2));
  db.$client.pragma('foreign_keys = off');
  function insert(table, row) {
    const names = Object.keys(row);
    const columns = names.map((name) => `"${name}"`).join();
    return db.$client
      .prepare(`insert into ${table} (${columns}) values (${names.map(() => '?').join()})`)
      .run(Object.values(row)).lastInsertRowid;
  }
  for (const id of [DESK, DAN, BETO])
    insert('users', {
      id,
      name: `User ${id}`,
      username: `555555010${id}`,
      role: 'driver',
      password_hash: '',
      created_at: at,
    });

  function job(id, columns, ...amountsSet) {
    const times = { scheduled_at: '2026-12-01T09:00', created_at: at, updated_at: at };
    insert('jobs', { id, uuid: `job-${id}`, type: 'pickup', assigned_driver_id: DAN, ...times, ...columns });
    for (const driver_id of [DAN, BETO]) insert('job_assignments', { job_id: id, driver_id });
    for (const [actor_id, collectedCents] of amountsSet) {
      const change = { before: '{}', after: JSON.stringify({ collectedCents }), occurred_at: at, received_at: at };
      insert('events', { entity: 'job', entity_id: id, kind: 'completed', actor_id, ...change });
    }
  }
  function lateCash(job_id, status, collectedCents) {
    const conflict = { job_id, job_uuid: `job-${job_id}`, driver_id: DAN, cause: 'reassigned', status, created_at: at };
    const work = JSON.stringify({ kind: 'complete', at, gpsLocation: null, collectedCents });
    insert('conflict_actions', { conflict_id: insert('conflicts', conflict), work, received_at: at });
  }
  return { db, job, lateCash };
}

test('an upgrade gives each amount that was stored one collection, with the driver who took it', () => {
  const { db, job, lateCash } = firstRelease();
  // Corrected at a desk.
  job(1, { collected_cents: 45_000 }, [DAN, 450_000], [DESK, 45_000]);
  // Dan's late work was accepted over Beto's.
  job(2, { collected_cents: 20_000 }, [BETO, 45_000], [DAN, 20_000]);
  lateCash(2, 'accepted', 20_000);
  // Dan's was dismissed, came again, and waits.
  job(3, { collected_cents: 45_000, assigned_driver_id: BETO }, [BETO, 45_000]);
  lateCash(3, 'dismissed', 20_000);
  lateCash(3, 'open', 20_000);
  // Imported history, and a job that a restore lost.
  job(4, { collected_cents: 30_000, import_id: 1 });
  lateCash(null, 'open', 10_000);

  migrateDatabase(db);
  const rows = db.$client.prepare('select job_id, driver_id, cents, is_on_job from collections order by 1, 2');
  expect(rows.raw().all()).toEqual([
    [null, DAN, 10_000, 0],
    [1, DAN, 45_000, 1],
    [2, DAN, 20_000, 1],
    [2, BETO, 45_000, 0],
    [3, DAN, 20_000, 0],
    [3, BETO, 45_000, 1],
  ]);
  db.$client.close();
});
