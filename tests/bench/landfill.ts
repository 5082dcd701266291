import { addDays } from '#shared/values/dates.ts';
import { daysOfPeriod } from '#shared/values/periods.ts';
import { form } from '#tests/support/client.ts';
import { median, timed } from './timing.ts';

const ROUNDS = 5;

/** A new dump with a month's loads, and its statement. Every tenth load lacks its number, and goes by its weight. */
async function addLoads(admin, count, { from }) {
  const address = '1 Bench Rd, Sampleton, TX 78000';
  const dump = await admin.json('POST', '/api/dump-sites', { name: `Bench ${count}`, address, costPerTon: 50 });
  const rows = ['Ticket,Date,Net Lbs,Amount'];
  let customerId;
  for (let made = 0; made < count; made++) {
    const customer = { name: `Landfill ${count} ${made}`, phone: '(512) 555-0199', billingAddress: address };
    if (made % 20 === 0) customerId = (await admin.json('POST', '/api/customers', customer)).id;
    const [day, lbs, number] = [addDays(from, made % 28), 2000 + 40 * Math.floor(made / 28), count * 1000 + made];
    const done = { scheduledDate: day, status: 'completed', completionTime: `${day}T12:00`, weight: `${lbs} lb` };
    const ticket = { dumpSiteId: dump.id, scaleTicketNumber: made % 10 === 0 ? null : String(number) };
    await admin.send('POST', '/api/jobs', {
      customerId,
      serviceAddress: address,
      type: 'live-load',
      ...done,
      ...ticket,
    });
    rows.push([number, day, lbs, lbs / 40].join());
  }
  return { dump, file: { name: 'statement.csv', bytes: Buffer.from(rows.join('\n')) } };
}

/** Loading and matching statements of 500 and of 5,000 tickets, and approving the larger. */
export async function measureLandfill({ admin }) {
  const days = daysOfPeriod('last-month', new Date().toISOString().slice(0, 10));

  async function measure(count) {
    const { dump, file } = await addLoads(admin, count, days);
    const times = [];
    let statement;
    for (let round = 0; round < ROUNDS; round++) {
      if (statement) await admin.send('POST', `/api/landfill-statements/${statement.id}/undo`);
      const load = async () => {
        statement = JSON.parse(await admin.upload(`/api/dump-sites/${dump.id}/statements`, form({ ...days, file })));
      };
      times.push(await timed(load));
      if (statement.counts.matched !== count) throw new Error(`${statement.counts.matched} of ${count} tickets match`);
    }
    const approve = () => admin.send('POST', `/api/landfill-statements/${statement.id}/decisions`, { pile: 'matched' });
    return { ms: median(times), approveMs: await timed(approve) };
  }

  return { small: await measure(500), large: await measure(5000) };
}
