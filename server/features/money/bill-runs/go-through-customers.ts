// The walk that a run and its preview share: slowly enough for the other desks, and in the order of the names.
import type { BillRunInput } from '#shared/schemas/money/bill-runs.ts';
import { lookForRentDue } from '#server/features/money/rents/index.ts';
import type { Call } from '#server/http/route.ts';
import { waitForImport } from '#server/import-turns.ts';
import { gently, inSlices } from '#server/in-slices.ts';
import type { Services } from '#server/services.ts';
import { choiceOf, customersWaiting, presentCustomer, unapprovedJobs, type DueCustomer } from './customers-due.ts';
import type { BillPlan } from './plan-bill.ts';
import { createReport } from './report.ts';

/** Half an import may hold a box's delivery and not yet its pickup, so nothing is worked out while one runs. */
async function eachOf<Item>(services: Services, items: Iterable<Item>, work: (item: Item) => void) {
  const pause = () => gently.pause().then(() => waitForImport(services));
  await pause();
  await inSlices(services, items, work, undefined, { ...gently, pause });
}

type Turn = (customerId: number, progress: { done: number; total: number }) => BillPlan;

export async function goThroughCustomers(
  { services, t }: Pick<Call, 'services' | 't'>,
  input: BillRunInput & { date: string },
  takeTurn: Turn,
) {
  const { db } = services;
  const isChosen = choiceOf(db, input);
  await waitForImport(services);
  const ids = new Set(customersWaiting(db, input));
  await eachOf(services, lookForRentDue(db, input), (id) => {
    if (id) ids.add(id);
  });

  const unapproved = new Map<number, number[]>();
  await eachOf(services, unapprovedJobs(db, input), ({ id, customerId }) => {
    if (!customerId) return;
    if (!unapproved.has(customerId)) unapproved.set(customerId, []);
    unapproved.get(customerId)?.push(id);
    ids.add(customerId);
  });

  const chosen: DueCustomer[] = [];
  await eachOf(services, ids, (id) => {
    const customer = isChosen(id) && presentCustomer(db, id);
    if (customer) chosen.push({ ...customer, id });
  });
  chosen.sort((one, other) => (one.key === other.key ? one.id - other.id : one.key < other.key ? -1 : 1));

  const report = createReport(db, t, input.date);
  await eachOf(services, chosen.entries(), ([done, { id }]) => {
    const customer = presentCustomer(db, id);
    if (!customer || !isChosen(customer.id)) return;
    report.addPlan(customer, takeTurn(customer.id, { done, total: chosen.length }));
    const jobIds = unapproved.get(id);
    if (jobIds) report.addUnapproved(customer, jobIds);
  });
  return { through: input.through, ...report.result() };
}
