// A weekly series on Mondays from 12/28, and ways to look at it as a desk does.
import { PASSWORD } from './company.ts';
import { bookJob } from './records.ts';

export const DECEMBER_28 = { now: '2026-12-28T15:00:00Z' };

export async function bookMondays({ admin }, fields = {}) {
  const mondays = { isRecurring: true, recurringFrequency: 'weekly', scheduledDate: '2026-12-28', jobPrice: '400' };
  return seriesOf(admin, await bookJob(admin, { ...mondays, ...fields }));
}

export function seriesOf(desk, { customerId }) {
  const visits = (status = 'scheduled') =>
    desk.ok.get(`/api/jobs?sort=date-asc&limit=500&customerId=${customerId}&status=${status}`);
  const on = async (day) => (await visits()).find((job) => job.scheduledDate.slice(5, 10) === day);
  return {
    customerId,
    visits,
    on,
    days: async (status) => (await visits(status)).map((job) => job.scheduledDate.slice(5, 10)).join(' '),
    edit: async (day, changes) => desk.ok.put(`/api/jobs/${(await on(day)).id}`, changes),
    editFrom: async (day, changes) => desk.ok.put(`/api/jobs/${(await on(day)).id}`, { ...changes, scope: 'later' }),
    stopFrom: async (day) => desk.ok.post(`/api/jobs/${(await on(day)).id}/stop-series`),
  };
}

export async function reopenOn(company, day) {
  company.setClock(`${day}T15:00:00Z`);
  await company.restart();
  // Sessions end after 30 days without use.
  await company.admin.ok.post('/api/login', { username: company.admin.username, password: PASSWORD });
}
