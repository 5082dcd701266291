// A plain model of the books: a list of dated amounts for each customer. It knows nothing of allocations.
import { expect } from 'vitest';
import { toAmount } from '#shared/values/money.ts';

export const FIRST_DAY = '2027-02-01';

export const latest = (...days) => days.reduce((last, day) => (day > last ? day : last), FIRST_DAY);

const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);
const byId = (one, other) => one.id - other.id;

export class BooksModel {
  customers = [];
  moves = [];
  jobs = [];
  rentMonths = [];
  invoices = [];
  payments = [];
  imported = [];
  firstOpenDay = FIRST_DAY;

  balanceOn(day, customer?) {
    const moves = this.moves.filter((move) => move.date <= day && (!customer || move.customer === customer));
    return sum(moves, ({ cents }) => cents);
  }

  /** Gives the day that it was put on. */
  move(customer, day, cents) {
    const date = latest(day, this.firstOpenDay);
    this.moves.push({ customer, date, cents });
    return date;
  }

  /** `charges` are the jobs and months of rent that it is for. */
  invoice(customer, day, total, charges = []) {
    const date = this.move(customer, day, total);
    const invoice = { customer, date, total, uncredited: total, writtenOff: 0, correctedOn: date, charges };
    for (const charge of charges) charge.invoice = invoice;
    this.invoices.push(invoice);
  }

  run({ through, date }) {
    const charges = [...this.jobs.filter((job) => job.isInBooks), ...this.rentMonths];
    const due = charges.filter((charge) => !charge.invoice && charge.day <= through);
    for (const [customer, theirs] of Map.groupBy(due, (charge) => charge.customer)) {
      const total = sum(theirs, (charge) => charge.total);
      this.invoice(customer, date, total, theirs);
    }
  }

  /** Write-offs make room before payments do, and what they forgave is owed again. */
  credit(invoice, date, cents, openBefore) {
    const reinstated = Math.min(invoice.writtenOff, Math.max(0, cents - openBefore));
    invoice.uncredited -= cents;
    invoice.writtenOff -= reinstated;
    invoice.correctedOn = this.move(invoice.customer, date, reinstated - cents);
  }

  pay(customer, day, cents, fields = {}) {
    this.payments.push({ customer, date: this.move(customer, day, -cents), cents, isReversed: false, ...fields });
    return this.payments.at(-1);
  }

  reverse(payment, date) {
    payment.isReversed = true;
    this.move(payment.customer, date, payment.cents);
  }

  paymentsOf(job) {
    return this.payments.filter((payment) => payment.job === job && !payment.isReversed);
  }

  /** A driver's money takes the place of a payment that the clerk had assumed. */
  postCollection(job, today, addedCents?) {
    const { collection, customer } = job;
    if (!collection || collection.isPosted) return;
    const assumed = this.paymentsOf(job).find((payment) => payment.isAssumed);
    const day = assumed ? today : latest(job.day, collection.withdrawnOn);
    if (assumed) this.reverse(assumed, day);
    Object.assign(collection, { isPosted: true, payment: this.pay(customer, day, collection.cents, { job }) });
    const rest = assumed ? assumed.cents - (addedCents ?? collection.cents) : 0;
    if (rest > 0) this.pay(customer, day, rest, { job, isAssumed: true });
  }

  /** Says whether it had a payment to reverse. */
  withdrawCollection({ collection }, today) {
    if (!collection?.isPosted || collection.payment.isReversed) return false;
    this.reverse(collection.payment, today);
    Object.assign(collection, { isPosted: false, withdrawnOn: today });
    return true;
  }

  merge(kept, duplicate) {
    this.customers.splice(this.customers.indexOf(duplicate), 1);
    for (const row of [this.moves, this.jobs, this.rentMonths, this.invoices, this.payments].flat()) {
      if (row.customer === duplicate) row.customer = kept;
    }
  }

  /** Compares every invoice and payment with the server's, and so learns the ids of new ones. */
  async compareDocuments(clerk) {
    const { invoices, payments } = this;
    const issued = (await clerk.ok.get('/api/invoices?brief=true'))
      .filter(({ number }) => !number.startsWith('OLD'))
      .toSorted(byId);
    expect(issued.map(({ number }) => Number(number))).toEqual(invoices.map((_invoice, index) => 1001 + index));
    // A run may take its customers in any order.
    const unmatched = issued.filter(({ id }) => !invoices.some((invoice) => invoice.id === id));
    for (const invoice of invoices)
      invoice.id ??= unmatched.find((each) => each.customerId === invoice.customer.id)?.id;
    expect(
      invoices
        .map(({ id }) => issued.find((each) => each.id === id) ?? {})
        .map(({ customerId, date, total, status }) => [customerId, date, total, status === 'void']),
    ).toEqual(
      invoices.map(({ customer, date, total, isVoid = false }) => [customer.id, date, toAmount(total), isVoid]),
    );

    const taken = (await clerk.ok.get('/api/payments')).toSorted(byId);
    expect(
      taken.map(({ customerId, date, amount, cancellation }) => [customerId, date, amount, cancellation !== null]),
    ).toEqual(
      payments.map(({ customer, date, cents, isReversed }) => [customer.id, date, toAmount(cents), isReversed]),
    );
    taken.forEach(({ id }, index) => (payments[index].id = id));
  }
}
