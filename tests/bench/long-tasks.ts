import { peakMegabytes } from './processes.ts';

const IMPORT_ROWS = 50_000;

function jobsFile() {
  const rows = Array.from({ length: IMPORT_ROWS }, (_, row) => {
    const day = new Date(Date.UTC(2010, 0, 1 + Math.floor(row / 50))).toISOString().slice(0, 10);
    const customer = Math.floor(row / 2) % 2000;
    return `${day},Imported Sample ${customer},${row % 2 ? 'Pickup' : 'Drop-off'},20-yard,${customer} Import Rd,450,Completed`;
  });
  const data = new FormData();
  data.append('file', new Blob([['Date,Customer,Service,Size,Address,Price,Status', ...rows].join('\n')]), 'jobs.csv');
  return data;
}

/** The server's peak memory during each long task, and how long it takes. */
export async function measureLongTasks({ admin, server }) {
  const tasks = {
    'Export of every job': () => admin.drain('/api/exports/jobs.csv'),
    'Archive of everything': () => admin.drain('/api/exports/archive.zip'),
    Backup: () => admin.send('POST', '/api/backups', {}),
    'Import of 50,000 jobs': () => admin.upload('/api/imports/jobs', jobsFile()),
  };
  const results = [];
  for (const [name, task] of Object.entries(tasks)) {
    const startedAt = performance.now();
    const megabytes = await peakMegabytes(server.pid, task);
    results.push({ name, megabytes, seconds: (performance.now() - startedAt) / 1000 });
  }
  return results;
}
