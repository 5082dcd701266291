import { mediansOf } from './timing.ts';

const paths = {
  'Count of jobs': '/api/jobs?limit=1&count=true',
  'History totals': '/api/jobs/reconciled/summary',
  'Dump Records totals': '/api/dump-records/summary',
  'Notes totals': '/api/jobs/notes/summary',
  'Report summary': '/api/reports/summary',
  'Report by month': '/api/reports/by-month',
  'Report by customer': '/api/reports/by-customer?limit=50',
  'Report by size': '/api/reports/by-size',
  'Report by material': '/api/reports/by-material',
  'Report by dump site': '/api/reports/by-dump-site',
  'Report by driver': '/api/reports/by-driver',
  'Margin by material': '/api/reports/margin-by-material',
  'Margin by driver': '/api/reports/margin-by-driver',
  'Sales tax report': '/api/reports/sales-tax',
};

/** Medians of sums over all history, beside downloading every job and adding them up in the client. */
export async function measureTotals({ admin, floor }) {
  const { downloadMs, ...medians } = await mediansOf(
    {
      async downloadMs() {
        const everyJob = await floor.json('GET', '/every-job');
        return everyJob.filter((job) => job.status === 'completed').reduce((cents, job) => cents + job.billed_cents, 0);
      },
      ...Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, () => admin.get(path)])),
    },
    5,
  );
  return Object.entries(medians).map(([name, ms]) => ({ name, ms, downloadMs }));
}
