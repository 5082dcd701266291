// The yard of `boxes.ts` with a driver, and the steps of a company that numbers its boxes.
import { startYard } from './boxes.ts';
import { form } from './client.ts';

export async function startNumberedYard(numbers = ['20-01', '20-02', '20-03']) {
  const yard = await startYard();
  const { admin } = yard;
  const dan = await yard.signIn('driver');
  const add = (number, fields = {}) => admin.ok.post('/api/containers', { number, size: '20-yard', ...fields });
  for (const number of numbers) await add(number);

  const box = async (number) => (await admin.ok.get('/api/containers')).find((each) => each.number === number);
  const assign = (type, day, fields = {}) => yard.book(type, `2027-03-${day}`, { assignedDriverId: dan.id, ...fields });
  const report = (job, boxes = {}) =>
    dan.ok.post(`/api/jobs/${job.uuid}/complete`, { occurredAt: `${job.scheduledDate.slice(0, 10)}T12:00`, ...boxes });
  const surprises = () => admin.ok.get('/api/container-surprises');

  return Object.assign(yard, {
    dan,
    add,
    box,
    assign,
    report,
    surprises,
    /** A job that Dan completed at noon on a day of March. */
    haul: async (type, day, boxes = {}, fields = {}) => report(await assign(type, day, fields), boxes),
    change: (job, changes) => admin.ok.put(`/api/jobs/${job.id}`, changes),
    move: async (number, move) => admin.ok.post(`/api/containers/${(await box(number)).id}/moves`, move),
    /** The address of a box on site, or else its status. */
    async where(number) {
      const { address, status } = await box(number);
      return address ?? status;
    },
    /** The forecast of 20-yard boxes for tomorrow. */
    async dayAhead() {
      const sizes = await admin.ok.get('/api/inventory/forecast?from=2027-03-21&days=1');
      return sizes.find(({ size }) => size === '20-yard').days[0];
    },
    kinds: async () => (await surprises()).map(({ kind, number }) => `${number} ${kind}`),
    async cureFirst(fields = {}) {
      const [{ key, cure }] = await surprises();
      await admin.ok.post('/api/container-surprises/cure', { key, cure, ...fields });
      return cure;
    },
    bill: (job) => admin.ok.post(`/api/reconciliation/${job.id}`, form({ billingMethod: 'paid' })),
  });
}
