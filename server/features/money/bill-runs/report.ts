// What a run, or its preview, tells the clerk.
import type { TFunction } from 'i18next';
import type { BilledCustomer, BillRunResult, HeldBack } from '#shared/schemas/money/bill-runs.ts';
import type { ItemKind } from '#shared/values/book-kinds.ts';
import { usDate } from '#shared/values/dates.ts';
import { fromAmount, toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { isInYard } from '#server/features/dispatch/yard-dumps/index.ts';
import { centsOfItems, lastTakenBackOn, type NewItem } from '#server/features/money/books/index.ts';
import { billToOf, factsOf } from '#server/features/money/invoices/index.ts';
import { accountOf } from '#server/features/records/customers/index.ts';
import type { DueCustomer } from './customers-due.ts';
import type { BillPlan } from './plan-bill.ts';

const jobIdsOf = (items: NewItem[]) => [...new Set(items.flatMap(({ jobId }) => jobId ?? []))];

export function createReport(db: Db, t: TFunction, date: string) {
  const billed: BilledCustomer[] = [];
  const freeCustomerIds: number[] = [];
  const heldBack: HeldBack[] = [];

  function warningsOf(customerId: number, items: NewItem[]) {
    const warnings: BilledCustomer['warnings'] = [];
    if (!billToOf(db, customerId).address) warnings.push({ kind: 'no-address', message: t('billRuns.noAddress') });

    const takenBackOn = lastTakenBackOn(db, jobIdsOf(items));
    if (takenBackOn && takenBackOn > date) {
      warnings.push({ kind: 'owed-twice', message: t('billRuns.owedTwice', { date: usDate(takenBackOn) }) });
    }
    return warnings;
  }

  function addBilled({ id, name }: DueCustomer, { invoices, credits }: BillPlan) {
    const items = invoices.flat();
    const count = (kind: ItemKind) => items.filter((item) => item.kind === kind).length;
    billed.push({
      customerId: id,
      customerName: name,
      billingCycle: accountOf(db, id).billingCycle,
      invoices: invoices.length,
      total: toAmount(centsOfItems(items)),
      credits: credits.length,
      credited: toAmount(0 - centsOfItems(credits)),
      charges: {
        job: count('job'),
        adjustment: count('adjustment'),
        rent: count('rent'),
        'extra-days': count('extra-days'),
      },
      warnings: warningsOf(id, items),
    });
  }

  function holdBack({ id, name }: DueCustomer, what: Pick<HeldBack, 'reason' | 'message'> & Partial<HeldBack>) {
    const cure = t(`billRuns.cures.${what.reason}`);
    heldBack.push({ customerId: id, customerName: name, cure, jobIds: [], siteId: null, amount: null, ...what });
  }

  /** One entry for each site, whose jobs mostly share a PO. */
  function holdItems(customer: DueCustomer, reason: HeldBack['reason'], held: NewItem[]) {
    for (const [siteId, items] of Map.groupBy(held, (item) => item.siteId ?? null)) {
      const [jobIds, address] = [jobIdsOf(items), items[0] && factsOf(db, items[0]).address];
      const message = t(`billRuns.reasons.${reason}`, { count: jobIds.length, address });
      holdBack(customer, { reason, message, jobIds, siteId, amount: toAmount(centsOfItems(items)) });
    }
  }

  const sum = (part: (customer: BilledCustomer) => number) => billed.reduce((total, each) => total + part(each), 0);

  return {
    addPlan(customer: DueCustomer, plan: BillPlan) {
      if (plan.invoices.length > 0 || plan.credits.length > 0) addBilled(customer, plan);
      else if (plan.free.length > 0) freeCustomerIds.push(customer.id);
      const { ofJobs = [], ofRents = [] } = Object.groupBy(plan.withoutPo, ({ jobId }) =>
        jobId ? 'ofJobs' : 'ofRents',
      );
      holdItems(customer, 'no-po', ofJobs);
      holdItems(customer, 'no-site-po', ofRents);
      holdItems(customer, 'no-zip', plan.withoutZip);
    },
    addUnapproved(customer: DueCustomer, jobIds: number[]) {
      const inYard = jobIds.filter((id) => isInYard(db, id));
      const sentences = [t('billRuns.reasons.not-approved', { count: jobIds.length })];
      if (inYard.length > 0) sentences.push(t('billRuns.inYard', { count: inYard.length, id: inYard[0] }));
      holdBack(customer, { reason: 'not-approved', message: sentences.join(' '), jobIds });
    },
    result: (): Omit<BillRunResult, 'id' | 'through'> => ({
      date,
      invoices: sum(({ invoices }) => invoices),
      total: toAmount(sum(({ total }) => fromAmount(total))),
      credits: sum(({ credits }) => credits),
      credited: toAmount(sum(({ credited }) => fromAmount(credited))),
      customers: billed,
      freeCustomerIds,
      heldBack,
    }),
  };
}
