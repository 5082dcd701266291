import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { loadedPhone } from '#tests/support/outbox.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

let company, desk, dan;
beforeAll(async () => {
  company = await startTestCompany();
  desk = company.admin;
  dan = await company.signIn('driver');
});
afterAll(() => company.close());

const show = (job) => desk.ok.get(`/api/jobs/${job.id}`);
const change = (job, fields) => desk.ok.put(`/api/jobs/${job.id}`, fields);
const addressesOf = async (id) => (await desk.ok.get(`/api/customers/${id}/sites`)).map(({ address }) => address);

async function accept(job, body = {}) {
  const { id } = (await desk.ok.get('/api/conflicts')).find(({ jobId }) => jobId === job.id);
  return desk.post(`/api/conflicts/${id}/accept`, body);
}

async function deliveredOffline(meanwhile) {
  const job = await bookJob(desk, { type: 'drop-off', serviceAddress: '117 Oka St', assignedDriverId: dan.id });
  const phone = await loadedPhone(company, dan);
  await phone.complete(job);
  await meanwhile(job);
  await phone.sync();
  return job;
}

describe("a site's address is corrected while the phone is away", () => {
  const correct = (job) =>
    desk.ok.put(`/api/customers/${job.customerId}/sites/${job.siteId}`, { address: '117 Oak St' });

  test('the job is completed at the corrected address, with nothing to decide', async () => {
    const job = await deliveredOffline(correct);
    expect(await show(job)).toMatchObject({ status: 'completed', serviceAddress: '117 Oak St' });
  });

  test.each([{ dumpsterSize: '40-yard' }, { serviceAddress: '9 Elm St' }])(
    'Accept undoes %o and keeps the correction',
    async (fields) => {
      const job = await deliveredOffline(async (booked) => {
        await correct(booked);
        await change(booked, fields);
      });
      await accept(job);
      const asTold = { dumpsterSize: '20-yard', siteId: job.siteId, serviceAddress: '117 Oak St' };
      expect(await show(job)).toMatchObject({ status: 'completed', ...asTold });
      expect(await addressesOf(job.customerId)).not.toContain('117 Oka St');
    },
  );
});

describe('the job goes to another customer, and the one that the driver was told', () => {
  async function deliveredForFormerCustomer() {
    const other = await addCustomer(desk, { name: 'Other Paving' });
    const job = await deliveredOffline((booked) =>
      change(booked, { customerId: other.id, serviceAddress: '9 Elm St' }),
    );
    return { job, other };
  }

  test('is merged: Accept gives the job to the customer who remains', async () => {
    const { job } = await deliveredForFormerCustomer();
    const kept = await addCustomer(desk, { name: 'Kept Roofing' });
    await desk.ok.post(`/api/customers/${kept.id}/merge`, { duplicateId: job.customerId });
    await accept(job);
    expect(await show(job)).toMatchObject({ customerId: kept.id, serviceAddress: '117 Oka St' });
  });

  test("is deleted: Accept takes only the job's present details", async () => {
    const { job, other } = await deliveredForFormerCustomer();
    await desk.ok.delete(`/api/customers/${job.customerId}`);
    expect((await accept(job)).status).toBe(409);
    await accept(job, { keepDetails: true });
    expect(await show(job)).toMatchObject({ status: 'completed', customerId: other.id });
    expect(await addressesOf(other.id)).toEqual(['9 Elm St']);
  });
});
