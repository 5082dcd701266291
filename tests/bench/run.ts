// Seeds companies, measures the built server against two baselines, and prints Markdown tables.
// The arguments name the parts to run. With none, all of them run. `--tsplib FOLDER` says where that part's files are.
import { mkdtempSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { measureAging, measureBillRuns } from './books.ts';
import { measureEverydayWork } from './everyday.ts';
import { measureFleet } from './fleet-plans.ts';
import { measureLandfill } from './landfill.ts';
import { measureLongQueue, QUEUE_JOBS, reopenJobs } from './long-queue.ts';
import { measureLongTasks } from './long-tasks.ts';
import { measureMonthEnd } from './month-end.ts';
import { measurePhones } from './phones.ts';
import { printFleets, printSmallDays, printTours } from './planning-tables.ts';
import { peakMegabytes, seed, startFloor, startProduct } from './processes.ts';
import { measureSmallDays } from './small-days.ts';
import { against, ms, printTable, times } from './tables.ts';
import { connect, median } from './timing.ts';
import { measureTotals } from './totals.ts';
import { measureTours, OPTIMA } from './tsplib.ts';
import { measureYardRush } from './yard-rush.ts';

// A smaller company only shows that the parts still run: the tables keep their headings.
const LARGE = Number(process.env.BENCH_JOBS ?? 250_000);
const SMALL = Math.min(LARGE - 1, 25_000);

const LARGE_COMPANY_PARTS = [
  'everyday',
  'totals',
  'aging',
  'month-end',
  'start',
  'rush',
  'bill-run',
  'landfill',
  'long-tasks',
];
const FLEETS = {
  'plan-80': { tasks: 80, trucks: 10, aimSeconds: 2 },
  'plan-400': { tasks: 400, trucks: 50, aimSeconds: 15 },
};
const PARTS = [...LARGE_COMPANY_PARTS, 'queue', 'phones', 'small-days', 'tsplib', ...Object.keys(FLEETS)];
const { positionals: named, values } = parseArgs({ allowPositionals: true, options: { tsplib: { type: 'string' } } });
const unknown = named.filter((name) => !PARTS.includes(name));
if (unknown.length > 0) {
  console.error(`The benchmark has no part named ${unknown.join(' or ')}. Its parts are ${PARTS.join(', ')}.`);
  process.exit(2);
}
const runs = (...parts) => named.length === 0 || parts.some((part) => named.includes(part));

const workFolder = await mkdtemp(join(tmpdir(), 'hauldesk-bench-'));
const megabytes = (used, limit) => against(used, limit, `${used.toFixed(0)} MB`);

function seedCompany(jobCount) {
  console.error(`Seeding ${jobCount.toLocaleString('en-US')} jobs.`);
  const dataDir = mkdtempSync(join(workFolder, `${jobCount}-`));
  return { dataDir, ...seed(dataDir, jobCount) };
}

async function withServers({ dataDir, password, adminPhone }, work) {
  await using server = await startProduct(dataDir);
  await using floorServer = await startFloor(dataDir);
  const [admin, driver] = [connect(server.url), connect(server.url)];
  await admin.send('POST', '/api/login', { username: adminPhone, password });
  const [{ id, username }] = await admin.json('GET', '/api/drivers');
  await driver.send('POST', '/api/login', { username, password });
  return await work({ server, admin, driver: { ...driver, id }, floor: connect(floorServer.url) });
}

async function measureStart({ dataDir }) {
  const starts = { product: [], floor: [] };
  for (let round = 0; round < 7; round++) {
    for (const [name, start] of Object.entries({ product: startProduct, floor: startFloor })) {
      await using server = await start(dataDir);
      starts[name].push(server.startMs);
    }
  }
  return { productMs: median(starts.product), floorMs: median(starts.floor) };
}

function printEveryday(atSmall, atLarge) {
  printTable(
    ['Median', 'Floor', '25,000 jobs', 'Against the floor (5×)', '250,000 jobs', 'Against 25,000 (1.5×)'],
    atSmall.map(({ name, ms: smallMs, floorMs }, index) => {
      const large = atLarge[index];
      // Each against its own floor, since the machine's speed drifts between the two companies.
      const growth = large.ms / large.floorMs / (smallMs / floorMs);
      return [name, ms(floorMs), ms(smallMs), times(smallMs / floorMs, 5), ms(large.ms), times(growth, 1.5)];
    }),
  );
}

function printTotals(totals) {
  printTable(
    ['Over 250,000 jobs', 'Median', `Against downloading every job, ${ms(totals[0].downloadMs)} (0.25×)`],
    totals.map((total) => [total.name, ms(total.ms), times(total.ms / total.downloadMs, 0.25)]),
  );
}

async function startRows(company) {
  const { productMs, floorMs } = await measureStart(company);
  return [['Start to ready', `${ms(productMs)}, ${times(productMs / floorMs, 4)} the floor's`, '4×']];
}

async function rushRows(clients) {
  let rush;
  const memory = await peakMegabytes(clients.server.pid, async () => (rush = await measureYardRush(clients)));
  return [
    [
      `Errors while 50 phones send ${rush.photos} photos of ${rush.photoKilobytes} KB`,
      against(rush.errors, 0, rush.errors),
      'None',
    ],
    ["10 desks' p95 meanwhile", `${ms(rush.rushP95)}, ${times(rush.rushP95 / rush.idleP95, 5)} their idle p95`, '5×'],
    ['Memory while the phones send', megabytes(memory, 500), '500 MB'],
  ];
}

async function agingRows(clients) {
  const { agingMs, downloadMs } = await measureAging(clients);
  const measured = `${ms(agingMs)}, ${times(agingMs / downloadMs, 0.25)} downloading every invoice (${ms(downloadMs)})`;
  return [['The whole aging', measured, '0.25×']];
}

async function monthEndRows(clients) {
  return Object.entries(await measureMonthEnd(clients)).map(([name, taken]) => [name, ms(taken), '']);
}

async function billRunRows(clients) {
  const { idleP95, preview, small, large } = await measureBillRuns(clients);
  const seconds = (run) => `${(run.ms / 1000).toFixed(1)} s`;
  const meanwhile = ({ p95 }) => `${ms(p95)}, ${times(p95 / idleP95, 5)} their idle p95`;
  return [
    ['A bill run of 200 invoices', seconds(small), ''],
    ['A bill run of 2,000', `${seconds(large)}, ${times(large.ms / small.ms, 12)} that of 200`, 'About 10×'],
    ["10 desks' p95 meanwhile", meanwhile(large), '5×'],
    ['Its preview', seconds(preview), ''],
    ["10 desks' p95 meanwhile", meanwhile(preview), '5×'],
  ];
}

async function landfillRows(clients) {
  const { small, large } = await measureLandfill(clients);
  return [
    ["Matching a landfill's 500 tickets", ms(small.matchMs), ''],
    ['Matching 5,000', `${ms(large.matchMs)}, ${times(large.matchMs / small.matchMs, 12)} that of 500`, 'About 10×'],
    ['Loading their files, with the matching', `${ms(small.loadMs)} and ${ms(large.loadMs)}`, ''],
    ['Approving those 5,000', ms(large.approveMs), ''],
  ];
}

async function longTaskRows(clients) {
  return (await measureLongTasks(clients)).map((task) => [
    `Memory: ${task.name.toLowerCase()}`,
    `${megabytes(task.megabytes, 500)}, in ${task.seconds.toFixed(0)} s`,
    '500 MB',
  ]);
}

/** One server does all of these in order, so that its memory is that of a long day. */
async function benchLargeCompany() {
  const large = seedCompany(LARGE);
  console.log(`Seeding 250,000 jobs took ${large.seconds.toFixed(0)} s.`);
  const atSmall = runs('everyday') && (await withServers(seedCompany(SMALL), measureEverydayWork));
  const rows = runs('start') ? await startRows(large) : [];

  await withServers(large, async (clients) => {
    const usualMemory = await peakMegabytes(clients.server.pid, async () => {
      if (atSmall) printEveryday(atSmall, await measureEverydayWork(clients));
      if (runs('totals')) printTotals(await measureTotals(clients));
    });
    if (runs('everyday') && runs('totals')) rows.push(['Memory in normal work', megabytes(usualMemory, 250), '250 MB']);
    if (runs('aging')) rows.push(...(await agingRows(clients)));
    if (runs('month-end')) rows.push(...(await monthEndRows(clients)));
    if (runs('rush')) rows.push(...(await rushRows(clients)));
    if (runs('bill-run')) rows.push(...(await billRunRows(clients)));
    if (runs('landfill')) rows.push(...(await landfillRows(clients)));
    if (runs('long-tasks')) rows.push(...(await longTaskRows(clients)));
  });
  if (rows.length > 0) printTable(['At 250,000 jobs', 'Measured', 'Target'], rows);
}

async function benchLongQueue() {
  // Some of a company's jobs are still open, or never billed.
  const company = seedCompany(QUEUE_JOBS + 10_000);
  reopenJobs(company.dataDir);
  await withServers(company, async (clients) => {
    let results;
    const memory = await peakMegabytes(clients.server.pid, async () => (results = await measureLongQueue(clients)));
    printTable(
      ['With 100,000 jobs in the queue', 'Time to the summary', "Another desk's longest wait"],
      results.map(({ name, summaryMs, waitMs }) => [name, summaryMs === undefined ? '' : ms(summaryMs), ms(waitMs)]),
    );
    console.log(`\nMemory meanwhile: ${megabytes(memory, 500)}, against a target of 500 MB.`);
  });
}

async function benchPhones() {
  const { day, dayOverHttp2, write } = await measurePhones();
  const kilobytes = (bytes) => `${Math.round(bytes / 1000).toLocaleString('en-US')} KB`;
  printTable(
    ['Phones', 'Measured', 'Target'],
    [
      [`A driver's day, in ${day.requests} requests`, against(day.bytes, 1e6, kilobytes(day.bytes)), '1,000 KB'],
      [
        `Over HTTP/2, in ${dayOverHttp2.requests}`,
        against(dayOverHttp2.bytes, 1e6, kilobytes(dayOverHttp2.bytes)),
        '1,000 KB',
      ],
      ['Asking for an unchanged day', `${day.idleBytes.toLocaleString('en-US')} bytes`, ''],
      ['The same day as 1.0.0 synced it, from the cost of one round', kilobytes(day.releasedBytes), ''],
      [
        "A desk's edit with 50 phones listening",
        `${ms(write.withPhonesMs)}, against ${ms(write.aloneMs)} with none`,
        '',
      ],
    ],
  );
}

function benchTours(folder) {
  // npm runs its scripts from the project's root, and says where it was called.
  if (folder) return printTours(measureTours(resolve(process.env.INIT_CWD ?? '', folder)));
  const files = Object.keys(OPTIMA).map((name) => `${name}.atsp`);
  console.log(`\n**SKIPPED: the TSPLIB instances.** Add \`--tsplib FOLDER\`, with ${files.join(', ')} in that folder.`);
}

async function benchFleets() {
  const fleets = [];
  for (const [part, { aimSeconds, ...shape }] of Object.entries(FLEETS)) {
    if (!runs(part)) continue;
    const measured = await withServers(seedCompany(SMALL), (clients) => measureFleet(clients, shape));
    fleets.push({ aimSeconds, ...shape, ...measured });
  }
  printFleets(fleets);
}

try {
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}.`);
  if (runs(...LARGE_COMPANY_PARTS)) await benchLargeCompany();
  if (runs('queue')) await benchLongQueue();
  if (runs('phones')) await benchPhones();
  if (runs('small-days')) printSmallDays(measureSmallDays());
  if (runs('tsplib')) benchTours(values.tsplib);
  if (runs(...Object.keys(FLEETS))) await benchFleets();
} finally {
  await rm(workFolder, { recursive: true, force: true });
}
