// Plants money on the table. Each planter has a customer of its own, and gives the rows to expect and their cure.
import { toAmount } from '#shared/values/money.ts';
import { startBooks } from './books.ts';
import { form } from './client.ts';
import { addCustomer } from './records.ts';

export const moneyLeft = (person, query = '') => person.ok.get(`/api/reports/money-left?${query}`);

/** Every row of a reply, with its kind. */
export const rowsOf = ({ groups }) => groups.flatMap(({ kind, rows }) => rows.map((row) => ({ kind, ...row })));

/** Books that are kept, cash-ups that are started, and a landfill at $50.00 a ton. Today is March 20, 2027. */
export async function startLeakingOffice() {
  const office = await startBooks();
  const { admin, clerk } = office;
  const landfill = await admin.ok.post('/api/dump-sites', { name: 'Landfill', address: '1 Dump Rd', costPerTon: 50 });
  await clerk.ok.post('/api/cash-ups/start', { from: '2027-01-01' });
  let made = 0;

  return Object.assign(office, {
    landfill,
    rows: async (query?) => rowsOf(await moneyLeft(clerk, query)),
    /** The fields that book a job for a new customer, who is invoiced weekly. */
    async newcomer(name = `Customer ${++made}`) {
      const customer = await addCustomer(admin, { name, phone: `(512) 555-${1000 + ++made}`, billingCycle: 'weekly' });
      return { customerId: customer.id, paymentMethod: 'bill-account' };
    },
    /** A box that is delivered on March 10 and hauled to the landfill on the 12th. */
    async haul(who, load = {}, sale = {}) {
      const dropOff = await office.done('drop-off', '2027-03-10', { ...who, ...sale });
      return {
        dropOff,
        pickup: await office.done('pickup', '2027-03-12', { ...who, dumpSiteId: landfill.id, ...load }),
      };
    },
    /** A statement of one day with one ticket. Gives the function that decides that ticket. */
    async ticket(day, tons, amount) {
      const bytes = Buffer.from(`Ticket,Date,Tons,Amount\n${7000 + ++made},${day},${tons},${amount}\n`);
      const sent = form({ from: day, to: day, file: { name: 'statement.csv', bytes } });
      const { id } = await clerk.ok.post(`/api/dump-sites/${landfill.id}/statements`, sent);
      const [{ ticket }] = await clerk.ok.get(`/api/landfill-statements/${id}/entries?pile=onlyTheirs`);
      return (decision) => clerk.ok.post(`/api/landfill-tickets/${ticket.id}/decisions`, decision);
    },
    /** A delivery at which a new driver is paid. */
    async paidDelivery(who, collectedAmount, fields = {}) {
      const driver = await office.signIn('driver', `Driver ${++made}`);
      const booking = { ...who, paymentMethod: 'cash', assignedDriverId: driver.id, ...fields };
      const job = await office.book('drop-off', office.today(), booking);
      await driver.ok.post(`/api/jobs/${job.id}/complete`, { collectedAmount });
      return { driver, job };
    },
    async countCash(driver, cash) {
      const { lines } = await clerk.ok.get(`/api/cash-ups/drivers/${driver.id}`);
      const collections = lines.map((line) => ({ id: line.collectionId, amount: line.reported }));
      await clerk.ok.post('/api/cash-ups', { driverId: driver.id, cash, collections });
    },
    /** Does the work with the clock on an earlier day. */
    async backOn(day, work) {
      const now = office.clock();
      office.setClock(`${day}T20:00:00Z`);
      const result = await work();
      office.setClock(now);
      return result;
    },
  });
}

const dollars = (whole) => toAmount(100 * whole);

/** `n` is from 1 to 9, and makes the amounts differ. The price book has $450.00, 2 tons, $80.00 a ton and $15.00 a day. */
export const planters = {
  async 'not-invoiced'(office, who, n) {
    const job = await office.backOn('2027-03-06', async () => {
      const done = await office.done('live-load', '2027-03-05', { ...who, jobPrice: 300 + n, weight: 1 });
      return office.approve(done);
    });
    return {
      row: { key: `job-${job.id}`, amount: dollars(300 + n), isEstimate: false },
      cure: () => office.clerk.ok.post('/api/invoices', { customerId: who.customerId }),
    };
  },

  async 'no-price'(office, who, n) {
    await office.admin.ok.put(`/api/customers/${who.customerId}/prices/20-yard`, { price: 400 + n });
    const job = await office.done('drop-off', '2027-03-18', who);
    await office.admin.ok.put(`/api/jobs/${job.id}`, { jobPrice: null });
    return {
      row: { key: `job-${job.id}`, amount: dollars(400 + n), isEstimate: true },
      cure: () => office.approve(job, 'paid', { lines: [{ kind: 'base', amount: 400 }] }),
    };
  },

  /** The company's other 10-yard loads must weigh 3 tons. */
  async 'no-weight'(office, who, n) {
    const box = { ...who, dumpsterSize: '10-yard' };
    const sale = { jobPrice: 350, terms: { includedTons: 1, perExtraTon: 50 + n } };
    for (let load = 0; load < 3; load++) await office.haul(box, { weight: 3 }, sale);
    const { pickup } = await office.haul(box, {}, sale);
    return {
      row: { key: `job-${pickup.id}`, amount: dollars(2 * (50 + n)), isEstimate: true },
      cure: () => office.clerk.ok.put(`/api/jobs/${pickup.id}`, { weight: 3 }),
    };
  },

  async 'idle-box'(office, who, n) {
    const day = `2027-03-${String(13 - n).padStart(2, '0')}`;
    const job = await office.done('drop-off', day, { ...who, terms: { perExtraDay: null } });
    const rent = { siteId: job.siteId, size: '20-yard', amount: 300, period: 'month', timing: 'arrears' };
    return {
      row: { key: `box-${job.id}`, amount: dollars(15 * n), isEstimate: true },
      cure: () =>
        n % 2
          ? office.book('pickup', '2027-03-22', who)
          : office.clerk.ok.post('/api/rents', { ...rent, from: office.today() }),
    };
  },

  async 'stray-ticket'(office, _who, n) {
    const decide = await office.ticket(`2027-02-0${n}`, 7, 90 + n);
    return { row: { amount: dollars(90 + n), isEstimate: false }, cure: () => decide({ kind: 'accepted' }) };
  },

  async 'driver-cash'(office, who, n) {
    const { driver } = await office.paidDelivery(who, 200 + n);
    return {
      row: { key: `driver-${driver.id}`, amount: dollars(200 + n), isEstimate: false },
      cure: () => office.countCash(driver, 200 + n),
    };
  },

  async waived(office, who, n) {
    const { pickup } = await office.haul(who, { weight: 2 + n / 2 });
    await office.approve(pickup, n % 2 ? 'no-charge' : 'account', { lines: [{ kind: 'base', amount: 0 }] });
    return {
      row: { key: `job-${pickup.id}`, amount: dollars(40 * n), isEstimate: false },
      async cure() {
        await office.reopen(pickup);
        await office.approve(pickup, 'account', { lines: [{ kind: 'extra-tons', amount: 40 * n }] });
      },
    };
  },

  async 'losing-customer'(office, who, n) {
    const prices = `/api/customers/${who.customerId}/prices/20-yard`;
    await office.admin.ok.put(prices, { price: 200, includedTons: null });
    const { dropOff, pickup } = await office.haul(who, { weight: 4 + n });
    for (const job of [dropOff, pickup]) await office.approve(job);
    return {
      row: { key: `customer-${who.customerId}`, amount: dollars(50 * n), isEstimate: false },
      cure: () => office.admin.ok.put(prices, { includedTons: 2, perExtraTon: 80 }),
    };
  },
};
