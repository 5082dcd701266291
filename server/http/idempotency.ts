import { createHash } from 'node:crypto';
import { and, eq, lt, sql } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import { DAY_MS } from '#shared/values/durations.ts';
import { prepared, type Db } from '../db/connection.ts';
import { idempotencyKeys } from '../db/schema/system.ts';
import { hashFile } from '../files/store.ts';
import { oncePer } from '../once-per.ts';
import { Reply } from './reply.ts';
import type { Call } from './route.ts';

const KEPT_DAYS = 100;

const selectKey = prepared((db) =>
  db
    .select()
    .from(idempotencyKeys)
    .where(and(eq(idempotencyKeys.userId, sql.placeholder('userId')), eq(idempotencyKeys.key, sql.placeholder('key'))))
    .prepare(),
);

const runningWork = oncePer((_db: Db) => new Map<string, Promise<unknown>>());

/** Lets a write that carries an `Idempotency-Key` happen once, and gives each repeat the first reply. */
export async function idempotencyOf(call: Call) {
  const key = call.req.get('Idempotency-Key');
  if (!key) return undefined;
  if (key.length > limits.nameLength) {
    throw invalidField('Idempotency-Key', { key: 'validation.tooLong', values: { limit: limits.nameLength } });
  }

  const { db, actor, now } = call.context;
  const identity = { userId: actor.id, key };
  const fingerprint = await fingerprintOf(call);

  function recall() {
    const stored = selectKey(db).get(identity);
    if (stored && stored.fingerprint !== fingerprint) throw new AppError('idempotency_conflict');
    return stored && new Reply({ status: stored.status, body: stored.body });
  }

  function remember(reply: Reply) {
    const { status = 200, body, send } = reply.parts;
    if (!send)
      db.insert(idempotencyKeys)
        .values({ ...identity, fingerprint, status, body, createdAt: now.toISOString() })
        .run();
    return reply;
  }

  /** Asynchronous work has no transaction to keep a twin out, so the twin waits its turn. */
  async function performOnce(perform: () => Promise<Reply>) {
    const running = runningWork(db);
    const name = JSON.stringify(identity);
    while (running.has(name)) await Promise.allSettled([running.get(name)]);

    const earlier = recall();
    if (earlier) return earlier;
    const work = perform()
      .then(remember)
      .finally(() => running.delete(name));
    running.set(name, work);
    return work;
  }

  return { recall, remember, performOnce };
}
export type Idempotency = NonNullable<Awaited<ReturnType<typeof idempotencyOf>>>;

async function fingerprintOf({ req, uploads }: Call) {
  const fileHashes = await Promise.all(uploads.map((upload) => hashFile(upload.path)));
  const request = JSON.stringify([req.method, req.originalUrl, req.body ?? {}, fileHashes], canonical);
  return createHash('sha256').update(request).digest('hex');
}

function canonical(name: string, value: unknown) {
  // A fast hash of a password must not sit in the database.
  if (/password/i.test(name)) return undefined;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([first], [second]) => (first < second ? -1 : 1)));
}

/** Old by the clock, and followed by as many days of work: a wrong clock can add one such day, and no more. */
export function forgetOldKeys(db: Db, now: Date) {
  const { createdAt } = idempotencyKeys;
  const firstKept = sql`(select min(rowid) as opening from ${idempotencyKeys} group by substr(${createdAt}, 1, 10)
    order by opening desc limit 1 offset ${KEPT_DAYS})`;
  const isOld = lt(createdAt, new Date(now.getTime() - KEPT_DAYS * DAY_MS).toISOString());
  db.delete(idempotencyKeys)
    .where(and(isOld, sql`rowid < ${firstKept}`))
    .run();
}
