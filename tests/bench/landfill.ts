import { addDays } from '#shared/values/dates.ts';
import { form } from '#tests/support/client.ts';
import { median, mediansOf, timed } from './timing.ts';

const LOADINGS = 5;
const READINGS = 30;

/** A new dump with a month's loads, and its statement. Every third load lacks its number, and goes by its weight. */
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
    const ticket = { dumpSiteId: dump.id, scaleTicketNumber: made % 3 === 0 ? null : String(number) };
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

const approveMatched = (admin, { id }) =>
  admin.send('POST', `/api/landfill-statements/${id}/decisions`, { pile: 'matched' });

/**
 * Statements of 500 and of 5,000 tickets. Most of a loading is the start of the file's reader, so matching is timed by
 * reading the statement, which matches it afresh. Other undecided tickets, and other loads of those days, would add the
 * same time to both sizes and flatter the ratio: the former are approved first, and the days are before the history.
 */
export async function measureLandfill({ admin }) {
  for (const seeded of await admin.json('GET', '/api/landfill-statements')) await approveMatched(admin, seeded);

  async function measure(count, days) {
    const { dump, file } = await addLoads(admin, count, days);
    const times = [];
    let statement;
    for (let round = 0; round < LOADINGS; round++) {
      if (statement) await admin.send('POST', `/api/landfill-statements/${statement.id}/undo`);
      const load = async () => {
        statement = JSON.parse(await admin.upload(`/api/dump-sites/${dump.id}/statements`, form({ ...days, file })));
      };
      times.push(await timed(load));
      if (statement.counts.matched !== count) throw new Error(`${statement.counts.matched} of ${count} tickets match`);
    }
    const { matchMs } = await mediansOf(
      { matchMs: () => admin.get(`/api/landfill-statements/${statement.id}`) },
      READINGS,
    );
    return { loadMs: median(times), matchMs, approveMs: await timed(() => approveMatched(admin, statement)) };
  }

  return {
    small: await measure(500, { from: '2005-01-01', to: '2005-01-31' }),
    large: await measure(5000, { from: '2005-03-01', to: '2005-03-31' }),
  };
}
