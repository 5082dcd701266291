import { expect, test } from 'vitest';
import { startBillingOffice } from '#tests/support/billing.ts';
import { readPdf } from '#tests/support/pdf.ts';

async function startWithBilledPickup() {
  const office = await startBillingOffice();
  const site = await office.admin.ok.post('/api/dump-sites', { name: 'County', address: '1 Dump Rd', costPerTon: 50 });
  await office.done('drop-off', '2027-03-10');
  const job = await office.book('pickup', '2027-03-20', { dropOffSiteId: site.id });
  await office.admin.ok.post(`/api/jobs/${job.id}/complete`, { weight: 4.3263, notes: 'Rude neighbor' });
  await office.reconcile(job, { billingMethod: 'invoice', invoiceNumber: 'INV-7781' });
  return Object.assign(office, {
    job,
    dispatcher: await office.signIn('dispatcher'),
    receipt: async (person, query) => (await person.ok.post(`/api/jobs/${job.id}/receipt?${query}`)).receipt,
    pdf: async (person, query) => readPdf((await person.get(`/api/jobs/${job.id}/receipt.pdf?${query}`)).bytes),
  });
}

test('the customer copy is the same for every desk, with the billed lines and no dump cost or driver’s note', async () => {
  await using office = await startWithBilledPickup();
  const { total } = await office.charges(office.job);
  const { text } = await office.pdf(office.dispatcher, '');
  expect(text).toMatch(/Customer Copy.* Extra tons \$186\.\d\d .* Extra days \$45\.00/);
  expect(text).toContain(`Total $${total}`);
  expect(text).not.toMatch(/Job price|PENDING|Rude|County|Dump Rd|Dump cost|INV-7781|Olive/);

  const { number, sections } = await office.receipt(office.dispatcher, '');
  for (const person of [office.admin, office.clerk, office.dispatcher, await office.signIn('staff')]) {
    expect(await office.receipt(person, 'copy=customer')).toMatchObject({ number, sections });
  }
});

test('the office copy is the full receipt under the same number, and is for billing alone', async () => {
  await using office = await startWithBilledPickup();
  const { number } = await office.receipt(office.dispatcher, '');
  for (const query of ['', 'copy=office']) {
    const { text } = await office.pdf(office.clerk, query);
    expect(text).toMatch(/Office Copy.*Rude neighbor.*INV-7781.*Dump cost \$216/);
    expect(text).toContain(number);
  }
  const path = `/api/jobs/${office.job.id}`;
  expect((await office.dispatcher.get(`${path}/receipt.pdf?copy=office`)).status).toBe(403);
  expect((await office.dispatcher.post(`${path}/print?copy=office`)).status).toBe(403);
  expect((await office.dispatcher.post(`${path}/receipt?copy=office`)).status).toBe(403);
});
