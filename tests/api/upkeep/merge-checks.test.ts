import { expect, test } from 'vitest';
import { customersWithWrongLedger } from '#server/features/work/inventory/check-ledger.ts';
import { startBillingOffice } from '#tests/support/billing.ts';
import { hauldesk } from '#tests/support/command.ts';
import { deepIssueOf } from '#tests/support/monitoring.ts';
import { addCustomer } from '#tests/support/records.ts';

// The server no longer lets any of this happen, so each test writes the rows as an earlier release left them.
const write = (yard, statements) => yard.server.services.db.$client.exec(statements);
const GONE = "deleted_at = '2027-03-19T12:00:00.000Z'";

async function repair(yard, check, labels) {
  const issue = await deepIssueOf(yard, check);
  expect(issue.subjects.map(({ label }) => label)).toEqual(labels);
  expect(await yard.admin.ok.post(`/api/monitoring/repair/${issue.id}`)).toEqual({ remaining: 0 });
  expect(customersWithWrongLedger(yard.server.services.db)).toEqual([]);
}

test('jobs and boxes left on a merged customer are found, and moved to the one who remains', async () => {
  await using yard = await startBillingOffice();
  const { admin, customer: kept } = yard;
  const { id: customerId } = await addCustomer(admin, { name: 'Key Bldrs' });
  const delivery = await yard.done('drop-off', '2027-03-01');
  const pickup = await yard.done('pickup', '2027-03-05', { customerId, weight: 3 });
  await yard.reconcile(pickup);
  const bill = await yard.charges(pickup);
  const elsewhere = await yard.done('drop-off', '2027-03-06', { customerId, serviceAddress: '9 Elm Ct' });
  // The merge had folded one site away before the import added these jobs and the other site.
  write(
    yard,
    `update customers set ${GONE}, merged_into_id = ${kept.id} where id = ${customerId};
    update sites set ${GONE}, customer_id = ${kept.id} where id = ${pickup.siteId}`,
  );

  const checked = await hauldesk(['check', '--data', yard.dataDir]);
  expect(checked.code).not.toBe(0);
  expect(checked.stdout).toContain('Key Bldrs');
  await repair(yard, 'mergedCustomerRows', ['Key Bldrs']);

  expect(await admin.ok.get(`/api/customers/${kept.id}/jobs`)).toHaveLength(3);
  expect((await admin.ok.get(`/api/jobs/${pickup.id}`)).siteId).toBe(delivery.siteId);
  expect(await yard.boxes()).toMatchObject([{ customerId: kept.id, boxId: elsewhere.id }]);
  expect((await yard.charges(pickup)).lines).toEqual(bill.lines);
});

test.each([
  ['an open job', (yard) => yard.book('pickup', '2027-03-25')],
  ['a box on site', async (yard) => yard.reconcile(await yard.done('drop-off', '2027-03-01'))],
  ['unbilled work', (yard) => yard.done('live-load', '2027-03-01')],
])('a deleted customer with %s is found, and brought back', async (_name, leave) => {
  await using yard = await startBillingOffice();
  await leave(yard);
  const settled = await addCustomer(yard.admin, { name: 'Long Gone' });
  await yard.admin.ok.delete(`/api/customers/${settled.id}`);
  write(yard, `update customers set ${GONE} where id = ${yard.customer.id}`);

  await repair(yard, 'deletedCustomerRows', ['Sample Roofing']);
  expect(await yard.admin.ok.get('/api/customers?search=roofing')).toMatchObject([{ id: yard.customer.id }]);
});

test('a removed site in use comes back, or joins the site that has its address since', async () => {
  await using yard = await startBillingOffice();
  const path = `/api/customers/${yard.customer.id}/sites`;
  await yard.done('drop-off', '2027-03-01');
  const open = await yard.book('drop-off', '2027-03-25', { serviceAddress: '9 Elm Ct' });
  write(yard, `update sites set ${GONE}`);
  const again = await yard.admin.ok.post(path, { address: '12 Oak Street' });

  await repair(yard, 'deletedSiteRows', ['12 Oak St', '9 Elm Ct']);
  expect(await yard.admin.ok.get(path)).toMatchObject([{ id: open.siteId }, { id: again.id }]);
  expect(await yard.boxes()).toMatchObject([{ siteId: again.id }]);
});

test('open jobs of a deleted driver become unassigned, and finished ones keep the name', async () => {
  await using yard = await startBillingOffice();
  const { id: assignedDriverId } = await yard.signIn('driver');
  const open = await yard.book('pickup', '2027-03-25', { assignedDriverId });
  await yard.done('live-load', '2027-03-01', { assignedDriverId });
  write(yard, `update users set ${GONE} where id = ${assignedDriverId}`);

  await repair(yard, 'formerDriverJobs', [`#${open.id}`]);
  expect(await yard.admin.ok.get('/api/jobs?sort=id-asc')).toMatchObject([
    { assignedDriverId: null },
    { assignedDriverId },
  ]);
});
