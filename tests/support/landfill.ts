import { startBillingOffice } from './billing.ts';
import { usualTerms } from './boxes.ts';
import { form } from './client.ts';

export const MARCH = { from: '2027-03-01', to: '2027-03-31' };
export const APRIL = { from: '2027-04-01', to: '2027-04-30' };

/** Rows of ticket, date, tons and amount. */
export const statementOf = (...rows) => ['Ticket,Date,Net Tons,Amount', ...rows].join('\n');

export const piles = (counts) => ({
  matched: 0,
  weightDiffers: 0,
  costDiffers: 0,
  onlyTheirs: 0,
  onlyOurs: 0,
  ...counts,
});

/** A billing office in April, whose landfill charges $50.00 a ton. A price includes 2 tons, and each more costs $80.00. */
export async function startLandfill(start = startBillingOffice) {
  const office = await start();
  office.setClock('2027-04-02T18:00:00Z');
  const { admin, clerk } = office;
  const addDump = (name, costPerTon) => admin.ok.post('/api/dump-sites', { name, address: '900 Dump Rd', costPerTon });
  await admin.ok.put('/api/prices/live-load', usualTerms);
  const dump = await addDump('County Landfill', 50);

  const sendTo =
    (path) =>
    (file, { at = dump, ...fields } = {}) =>
      clerk.post(
        `/api/dump-sites/${at.id}/${path}`,
        form({ ...MARCH, ...fields, file: { name: 'statement.csv', bytes: Buffer.from(file) } }),
      );
  const send = sendTo('statements');
  const entries = ({ id }, pile = '') => clerk.ok.get(`/api/landfill-statements/${id}/entries?pile=${pile}`);

  return Object.assign(office, {
    dump,
    addDump,
    send,
    entries,
    /** A live load on a day of March, at the landfill unless told otherwise. */
    haul: (day, scaleTicketNumber, weight, fields = {}) =>
      office.done('live-load', `2027-03-${String(day).padStart(2, '0')}`, {
        scaleTicketNumber,
        weight,
        dumpSiteId: dump.id,
        ...fields,
      }),
    job: ({ id }) => admin.ok.get(`/api/jobs/${id}`),
    edit: ({ id }, fields) => admin.ok.put(`/api/jobs/${id}`, fields),
    preview: async (file, fields?) => (await sendTo('statements/preview')(file, fields)).body,
    async load(file, fields?) {
      const { status, body } = await send(file, fields);
      if (status !== 200) throw new Error(`The statement was refused: ${JSON.stringify(body)}`);
      return body;
    },
    details: ({ id }) => clerk.ok.get(`/api/landfill-statements/${id}`),
    counts: async ({ id }) => (await clerk.ok.get(`/api/landfill-statements/${id}`)).counts,
    /** Decides the ticket with that number, and gives the whole reply. */
    async decide(statement, number, kind, fields = {}) {
      const { ticket } = (await entries(statement)).find((entry) => entry.ticket?.ticketNumber === number);
      return clerk.post(`/api/landfill-tickets/${ticket.id}/decisions`, { kind, ...fields });
    },
    decidePile: ({ id }, pile = 'matched') => clerk.ok.post(`/api/landfill-statements/${id}/decisions`, { pile }),
    async undoLast(statement, number) {
      const { decision } = (await entries(statement)).find((entry) => entry.ticket?.ticketNumber === number);
      return clerk.ok.post(`/api/landfill-decisions/${decision.id}/undo`, {});
    },
    undo: ({ id }) => clerk.ok.post(`/api/landfill-statements/${id}/undo`),
    offers: () => clerk.ok.get('/api/landfill-weights'),
    answer: ({ id }, status, fields = {}) => clerk.post(`/api/jobs/${id}/landfill-weight`, { status, ...fields }),
  });
}
