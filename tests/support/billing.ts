import { parse } from 'csv-parse/sync';
import { startYard, usualTerms } from './boxes.ts';
import { form } from './client.ts';

export const pdfFile = (name = 'invoice.pdf') => ({ name, bytes: Buffer.from(`%PDF-1.4\n% ${name}\n%%EOF\n`) });

export const readCsv = (bytes) => parse(bytes, { columns: true, bom: true });

/** A yard with a price book and a clerk. */
export async function startBillingOffice() {
  const yard = await startYard();
  await yard.admin.ok.put('/api/prices/20-yard', usualTerms);
  const clerk = await yard.signIn('office');

  return Object.assign(yard, {
    clerk,
    /** Gives the whole reply. `lines` travel as JSON text, as the dialog sends them. */
    reconcile: (job, { lines, ...fields } = {}, person = clerk) =>
      person.post(
        `/api/reconciliation/${job.id}`,
        form({ billingMethod: 'paid', ...fields, ...(lines && { lines: JSON.stringify(lines) }) }),
      ),
    /** A pickup with $40.00 of extra tons and $45.00 of extra days. Its $450.00 drop-off is made first. */
    async rental(fields = {}) {
      const dropOff = await yard.done('drop-off', '2027-03-01', fields);
      return { dropOff, pickup: await yard.done('pickup', '2027-03-11', { weight: 2.5, ...fields }) };
    },
    async dryRun(day, reason = 'blocked', fields = {}) {
      const job = await yard.book('pickup', day, fields);
      await yard.admin.ok.post(`/api/jobs/${job.id}/dry-run`, { reason, occurredAt: `${day}T18:00:00Z` });
      return job;
    },
  });
}

export const taxedAddress = '12 Oak St, Sampleton, TX 78001';

/** With 6% for fuel, $35.00 a mattress, a state tax of 6.25% on all, and a city tax of 2% on prices in one ZIP code. */
export async function startTaxingOffice() {
  const office = await startBillingOffice();
  const { admin } = office;
  await admin.ok.post('/api/taxes', { name: 'State', percent: 6.25 });
  await admin.ok.post('/api/taxes', { name: 'City', percent: 2, kinds: ['base'], zips: ['78001'] });
  await admin.ok.post('/api/fees', { name: 'Fuel', percent: 6, always: true });
  const mattress = await admin.ok.post('/api/fees', { name: 'Mattress', amount: 35 });
  const addMattresses = (job, quantity) =>
    admin.ok.post(`/api/jobs/${job.id}/extras`, { feeId: mattress.id, quantity });

  return Object.assign(office, {
    addMattresses,
    /** $450.00, $27.00 of fuel, three mattresses, $36.38 for the state and $9.00 for the city: $627.38. */
    async delivery(fields = {}) {
      const job = await office.done('drop-off', '2027-03-01', { serviceAddress: taxedAddress, ...fields });
      await addMattresses(job, 3);
      return job;
    },
  });
}
