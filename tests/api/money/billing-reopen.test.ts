import { expect, test } from 'vitest';
import { startBillingOffice } from '#tests/support/billing.ts';

const typedLines = [
  { kind: 'base', amount: '0.00' },
  { kind: 'extra-tons', amount: '25.00' },
  { kind: 'extra-days', amount: '0.00' },
  { kind: 'fee', amount: '35.00', description: 'Mattress' },
  { kind: 'discount', amount: '-10.00' },
];

async function startWithReopened(billing) {
  const office = await startBillingOffice();
  const { pickup } = await office.rental();
  const reopen = () => office.clerk.ok.post(`/api/reconciliation/${pickup.id}/reopen`, { reason: 'Check the ticket' });
  await office.reconcile(pickup, billing);
  await reopen();
  return Object.assign(office, {
    pickup,
    reopen,
    weigh: (weight) => office.clerk.ok.put(`/api/jobs/${pickup.id}`, { weight }),
    warnings: async () => (await office.clerk.ok.get(`/api/reconciliation/${pickup.id}/bill`)).warnings,
    amounts: async () => (await office.charges(pickup)).lines.map(({ amount }) => amount),
  });
}

test('changed, waived and added lines come back, in the queue, its value and a bill made together', async () => {
  await using office = await startWithReopened({ lines: typedLines });
  const { clerk, pickup } = office;
  expect(await office.charges(pickup)).toEqual({ lines: typedLines, total: '50.00' });
  expect(await office.warnings()).toEqual([]);
  expect((await clerk.ok.get('/api/reconciliation')).at(-1).charges.total).toBe('50.00');
  expect((await clerk.ok.get('/api/reconciliation/summary')).pendingValue).toBe('500.00');

  await clerk.ok.post('/api/reconciliation', { billingMethod: 'paid', jobIds: [pickup.id], total: '50.00' });
  await office.reopen();
  expect((await office.charges(pickup)).lines).toEqual(typedLines);

  await office.reconcile(pickup, { lines: [typedLines[0], { kind: 'extra-tons', amount: 40 }, typedLines[2]] });
  await office.reopen();
  expect(await office.amounts()).toEqual(['0.00', '40.00', '0.00']);
});

test('a changed line stands and is marked when a new weight would change it, even to nothing', async () => {
  await using office = await startWithReopened({ lines: typedLines });
  for (const weight of [3, 1]) {
    await office.weigh(weight);
    expect((await office.charges(office.pickup)).total).toBe('50.00');
    expect(await office.warnings()).toEqual([{ kind: 'outdated-lines', kinds: ['extra-tons'] }]);
  }
  await office.weigh(2.5);
  expect(await office.warnings()).toEqual([]);
});

test('a line that was left as worked out follows the new weight, and typed tax is marked', async () => {
  const lines = Object.entries({ base: 0, 'extra-tons': 40, 'extra-days': 45, tax: 7 }).map(([kind, amount]) => ({
    kind,
    amount,
  }));
  await using office = await startWithReopened({ lines });
  await office.weigh(3);
  expect(await office.amounts()).toEqual(['0.00', '80.00', '45.00', '7.00']);
  expect(await office.warnings()).toEqual([{ kind: 'outdated-lines', kinds: ['tax'] }]);
});

test('a line that the old bill lacked stays off it, and is marked', async () => {
  await using office = await startWithReopened({ lines: typedLines.slice(0, 2) });
  expect((await office.charges(office.pickup)).total).toBe('25.00');
  expect(await office.warnings()).toEqual([{ kind: 'outdated-lines', kinds: ['extra-days'] }]);
});

test('a job that was not charged is worked out afresh', async () => {
  await using office = await startWithReopened({ billingMethod: 'no-charge' });
  expect(await office.amounts()).toEqual(['0.00', '40.00', '45.00']);
});

test('the timeline shows the old bill, to billing alone', async () => {
  await using office = await startWithReopened({ lines: typedLines });
  const events = (person) => person.ok.get(`/api/jobs/${office.pickup.id}/events`);
  expect((await events(office.clerk)).find(({ kind }) => kind === 'billing-reopened').oldBill).toEqual(typedLines);
  expect(JSON.stringify(await events(await office.signIn('dispatcher')))).not.toContain('Mattress');
});
