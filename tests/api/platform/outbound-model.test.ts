// Random causes, outages, lost replies and admins' clicks, against a service that counts what really arrived.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { queueRow, replaceSender, sendAfter } from '#tests/support/outbound.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const problem = 'outbound.problems.fault';
const weathers = {
  fine: { arrives: true, outcome: { status: 'sent' } },
  down: { arrives: false, outcome: { status: 'waiting', problem } },
  refusing: { arrives: false, outcome: { status: 'failed', problem } },
  replyLost: { arrives: true, outcome: { status: 'unknown', problem } },
  callLost: { arrives: false, outcome: { status: 'unknown', problem } },
};
const anyStep = fc.record({
  kind: fc.constantFrom('cause', 'cause', 'news', 'wait', 'wait', 'retry', 'retry', 'drop'),
  pick: fc.nat(11),
  seconds: fc.constantFrom(0, 20, 200, 4000),
  weather: fc.constantFrom(...Object.values(weathers)),
});

test.each(modelSeeds(6))('seed %i: nothing is lost, late or repeated without a word', async (seed) => {
  const [steps] = await fc.sample(fc.array(anyStep, { minLength: 60, maxLength: 60 }), { seed, numRuns: 1 });
  const hasIdempotencyKeys = seed % 2 === 0;
  await using company = await startTestCompany();
  const { admin } = company;
  const causes = new Map();
  let weather = weathers.fine;

  replaceSender(
    company,
    ({ key }) => {
      const cause = causes.get(key);
      cause.wasCalledLate ||= cause.isDropped || company.clock() > cause.expiresAt;
      if (weather.arrives) cause.arrivals = hasIdempotencyKeys ? 1 : cause.arrivals + 1;
      // A service with idempotency keys repeats its first answer.
      return hasIdempotencyKeys && cause.arrivals > 0 && weather === weathers.refusing
        ? { status: 'sent' }
        : weather.outcome;
    },
    hasIdempotencyKeys,
  );

  async function click(action, { id, status, recipient }) {
    const cause = causes.get(recipient);
    // The screen warns before this one.
    if (action === 'retry' && status === 'unknown') cause.warnedRepeats++;
    await admin.ok.post(`/api/outbound/${id}/${action}`);
    cause.isDropped = action === 'drop';
  }

  async function expectTrueRows() {
    const rows = await admin.ok.get('/api/outbound');
    expect(rows).toHaveLength(causes.size);
    for (const { recipient, status } of rows) {
      const { arrivals, warnedRepeats, wasCalledLate } = causes.get(recipient);
      const possible = arrivals > 0 ? ['sent', 'unknown'] : ['waiting', 'failed', 'unknown', 'expired'];
      expect([...possible, 'dropped'], recipient).toContain(status);
      expect(arrivals, recipient).toBeLessThanOrEqual(1 + warnedRepeats);
      expect(wasCalledLate, recipient).toBe(false);
    }
  }

  for (const step of steps) {
    const { kind, pick, seconds } = step;
    const open = await admin.ok.get('/api/outbound?open=true');
    if (kind === 'cause' || kind === 'news') {
      const key = `${kind} ${pick}`;
      const expiresAt = kind === 'news' ? new Date(company.clock().getTime() + 1_010_000) : undefined;
      if (!causes.has(key)) causes.set(key, { arrivals: 0, warnedRepeats: 0, wasCalledLate: false, expiresAt });
      queueRow(company, key, { expiresAt });
    } else if (kind !== 'wait' && open.length > 0) await click(kind, open[pick % open.length]);
    ({ weather } = step);
    await sendAfter(company, seconds);
    await expectTrueRows();
  }

  weather = weathers.fine;
  await sendAfter(company, 4000);
  for (const row of await admin.ok.get('/api/outbound?open=true')) await click('retry', row);
  await sendAfter(company);
  await expectTrueRows();
  const owed = [...causes].filter(([, { expiresAt, isDropped, arrivals }]) => !expiresAt && !isDropped && !arrivals);
  expect(owed).toEqual([]);
});
