// A seeded month of drivers, clerks and the bank, in any order. After each step the money must add up.
import { expect, test } from 'vitest';
import { depositKinds } from '#shared/values/cash-kinds.ts';
import { addDays } from '#shared/values/dates.ts';
import { fromAmount } from '#shared/values/money.ts';
import { unexplainedCents } from '#server/features/money/deposits/audit-cash.ts';
import { createDice } from '#server/seed/dice.ts';
import { asSeen, startCashOffice } from '#tests/support/cash.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const STEPS = 120;
const sum = (rows, field = 'amount') => rows.reduce((total, row) => total + fromAmount(row[field]), 0);
const idsOf = (rows) => rows.map(({ id }) => id);

/** Each may be refused, as a person's try would be, but none may fail. */
function stepsOf(office, dice) {
  const { admin, clerk, dan, customer } = office;
  const jobIds = [];
  const anyJob = () => dice.pick(jobIds.slice(-5));
  const anyAmount = () => dice.pick([450, 450, 450, 200, 500, 0]);
  const some = (rows) => rows.filter(() => dice.chance(0.8));
  const anyOf = async (path) => dice.pick([...(await clerk.ok.get(`${path}?limit=3`)), { id: 999 }]).id;
  const money = (methods) => ({ customerId: customer.id, amount: dice.between(1, 90), method: dice.pick(methods) });

  async function work() {
    const { id } = await office.stop({ paymentMethod: dice.pick(['cash', 'cash', 'check', 'zelle']) });
    jobIds.push(id);
    if (dice.chance(0.4)) return office.doneByAnother({ id });
    return dan.post(`/api/jobs/${id}/complete`, { collectedAmount: dice.chance(0.8) ? anyAmount() : undefined });
  }
  const approve = () =>
    clerk.post(`/api/reconciliation/${anyJob()}`, {
      billingMethod: dice.pick(['paid', 'paid', 'paid', 'account', 'credit-card', 'invoice']),
      invoiceNumber: String(dice.between(1, 900)),
      shortfallReceived: dice.chance(0.5),
    });
  async function count() {
    const { collections, jobs } = asSeen(some(await office.lines()));
    const handedIn = jobs.map(({ id }) => ({ id, amount: anyAmount() }));
    const cash = Math.max(0, sum([...collections, ...handedIn]) / 100 + dice.pick([0, 0, -20, 450]));
    return clerk.post('/api/cash-ups', { driverId: dan.id, cash, collections, jobs: handedIn });
  }
  async function deposit() {
    const kind = dice.pick(['cash', 'cash', 'cash', 'credit-card', 'zelle']);
    const { cashUps, entries } = await office.waiting(kind);
    const gathered = { cashUpIds: idsOf(some(cashUps)), entryIds: idsOf(some(entries)) };
    return clerk.post('/api/deposits', { kind, fee: dice.pick([0, 1]), ...gathered });
  }
  async function correct() {
    const path = `/api/jobs/${anyJob()}`;
    const replacesId = (await admin.ok.get(`${path}/reports`)).collections.findLast((row) => !row.reversedAt)?.id;
    return admin.post(`${path}/collections`, { amount: anyAmount(), replacesId });
  }

  return [
    ...[work, approve, count, deposit, correct].flatMap((step) => [step, step, step]),
    () => dan.post(`/api/jobs/${anyJob()}/complete`, { collectedAmount: anyAmount() }),
    () => dan.post(`/api/jobs/${anyJob()}/complete`, { collectedAmount: 450 }),
    () => clerk.post(`/api/reconciliation/${anyJob()}/reopen`, { reason: 'A mistake' }),
    () => clerk.post('/api/payments', money(['cash', 'check', 'credit-card', 'zelle'])),
    () => clerk.post('/api/refunds', money(['cash', 'check', 'credit-card'])),
    () => clerk.post(`/api/refunds/${lastRefundId(office)}/void`, { reason: 'A mistake' }),
    async () =>
      clerk.post(`/api/payments/${await anyOf('/api/payments')}/reverse`, { reason: 'No', bounced: dice.chance(0.5) }),
    async () => clerk.post(`/api/cash-ups/${await anyOf('/api/cash-ups')}/undo`),
    async () => clerk.post(`/api/cash-ups/${await anyOf('/api/cash-ups')}/lines`, asSeen(some(await office.lines()))),
    async () => clerk.post(`/api/deposits/${await anyOf('/api/deposits')}/undo`),
    () => office.setClock(`${addDays(office.today(), 1)}T18:00:00Z`),
    () => dice.chance(0.4) && office.lock(addDays(office.today(), -1)),
  ];
}

const valueOf = (office, query) => office.server.services.db.$client.prepare(query).pluck().get();

const lastRefundId = (office) => valueOf(office, `select max(id) from book_entries where kind = 'refund'`) ?? 999;

/** As the journal has it, from the entries and the moves alone. */
const undepositedFunds = (office) =>
  valueOf(
    office,
    `select (select total(-entry.cents) from book_entries as entry
        join book_entries as money on money.id = coalesce(entry.corrects_id, entry.id)
        where money.kind = 'payment' or (money.kind = 'refund' and money.method in ('cash', 'credit-card')))
      + (select total(iif(kind = 'deposit', -cents, cents)) from cash_moves where kind <> 'fee')`,
  );

/** As the screens have it: what waits for a deposit or is with the driver, as far as it is in the books. */
async function notYetDeposited(office, { lines, waiting }) {
  const isInBooks = ({ collectionId }) =>
    valueOf(
      office,
      `select count(*) from book_entries as payment where collection_id = ${collectionId}
        and not exists (select 1 from book_entries where corrects_id = payment.id)`,
    ) > 0;
  let cents = sum(lines.filter(isInBooks), 'reported') + sum(waiting.flatMap(({ entries }) => entries));
  for (const { id } of waiting.flatMap(({ cashUps }) => cashUps)) {
    const cashUp = await office.clerk.ok.get(`/api/cash-ups/${id}`);
    cents +=
      fromAmount(cashUp.counted) -
      sum(
        cashUp.lines.filter((line) => !isInBooks(line)),
        'reported',
      );
  }
  return cents;
}

const listsOf = async (office) => ({
  lines: [...(await office.lines()), ...(await office.lines(await office.signIn('driver', 'Beto Backup')))],
  waiting: await Promise.all(depositKinds.map((kind) => office.waiting(kind))),
});

test.for(modelSeeds(4))('cash adds up after every step of story %i', { timeout: 120_000 }, async (seed) => {
  await using office = await startCashOffice();
  const { clerk } = office;
  const sqlite = office.server.services.db.$client;
  const dice = createDice(seed);
  const steps = stepsOf(office, dice);
  const movesThrough = (day) => sqlite.prepare('select * from cash_moves where date <= ?').all(day);
  const firstSeen = new Map();
  await steps[0]();

  for (let step = 0; step < STEPS; step++) {
    const { lockedThrough } = await clerk.ok.get('/api/books');
    const locked = movesThrough(lockedThrough);
    expect((await dice.pick(steps)())?.status ?? 200, `step ${step}`).toBeLessThan(500);

    expect(movesThrough(lockedThrough)).toEqual(locked);
    expect(unexplainedCents(sqlite), `step ${step}`).toBe(0);
    expect(undepositedFunds(office), `step ${step}`).toBe(await notYetDeposited(office, await listsOf(office)));
    for (const deposit of await clerk.ok.get('/api/deposits')) {
      if (!firstSeen.has(deposit.id)) firstSeen.set(deposit.id, deposit);
      expect(deposit).toEqual(firstSeen.get(deposit.id));
    }
  }

  for (const { id, reported } of await clerk.ok.get('/api/cash-ups')) {
    expect(sum((await clerk.ok.get(`/api/cash-ups/${id}`)).lines, 'reported')).toBe(fromAmount(reported));
  }
  // Starting again looks through all history, and so finds anything that was skipped.
  const lists = await listsOf(office);
  for (const owner of ['cash-ups', 'deposits']) await clerk.ok.post(`/api/${owner}/start`, { from: '2027-03-01' });
  expect(await listsOf(office)).toEqual(lists);
  expect(firstSeen.size).toBeGreaterThan(0);
});
