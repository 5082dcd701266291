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
