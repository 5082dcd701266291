// Seeds two companies, measures the built server against two baselines, and prints Markdown tables.
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { measureEverydayWork } from './everyday.ts';
import { measureLongTasks } from './long-tasks.ts';
import { peakMegabytes, seed, startFloor, startProduct } from './processes.ts';
import { connect, median } from './timing.ts';
import { measureTotals } from './totals.ts';
import { measureYardRush } from './yard-rush.ts';

const SMALL = 25_000;
const LARGE = 250_000;

const workFolder = await mkdtemp(join(tmpdir(), 'hauldesk-bench-'));
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
const against = (value, limit, shown) => (value <= limit ? shown : `**${shown}, a miss**`);
const times = (ratio, limit) => against(ratio, limit, `${ratio.toFixed(2)}×`);
const megabytes = (used, limit) => against(used, limit, `${used.toFixed(0)} MB`);

function printTable(headings, rows) {
  console.log(
    `\n${[headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`,
  );
}

function seedCompany(jobCount) {
  console.error(`Seeding ${jobCount.toLocaleString('en-US')} jobs.`);
  const dataDir = join(workFolder, String(jobCount));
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

try {
  const [small, large] = [seedCompany(SMALL), seedCompany(LARGE)];
  console.log(
    `${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}. Seeding 250,000 jobs took ${large.seconds.toFixed(0)} s.`,
  );

  const atSmall = await withServers(small, measureEverydayWork);
  const start = await measureStart(large);

  await withServers(large, async (clients) => {
    let atLarge, totals, rush;
    const usualMemory = await peakMegabytes(clients.server.pid, async () => {
      atLarge = await measureEverydayWork(clients);
      totals = await measureTotals(clients);
    });
    printTable(
      ['Median', 'Floor', '25,000 jobs', 'Against the floor (5×)', '250,000 jobs', 'Against 25,000 (1.5×)'],
      atSmall.map(({ name, ms: smallMs, floorMs }, index) => {
        const largeMs = atLarge[index].ms;
        return [
          name,
          ms(floorMs),
          ms(smallMs),
          times(smallMs / floorMs, 5),
          ms(largeMs),
          times(largeMs / smallMs, 1.5),
        ];
      }),
    );
    printTable(
      ['Over 250,000 jobs', 'Median', `Against downloading every job, ${ms(totals[0].downloadMs)} (0.25×)`],
      totals.map((total) => [total.name, ms(total.ms), times(total.ms / total.downloadMs, 0.25)]),
    );

    const rushMemory = await peakMegabytes(clients.server.pid, async () => (rush = await measureYardRush(clients)));
    printTable(
      ['At 250,000 jobs', 'Measured', 'Target'],
      [
        ['Start to ready', `${ms(start.productMs)}, ${times(start.productMs / start.floorMs, 4)} the floor's`, '4×'],
        [
          `Errors while 50 phones send ${rush.photos} photos of ${rush.photoKilobytes} KB`,
          against(rush.errors, 0, rush.errors),
          'None',
        ],
        [
          "10 desks' p95 meanwhile",
          `${ms(rush.rushP95)}, ${times(rush.rushP95 / rush.idleP95, 5)} their idle p95`,
          '5×',
        ],
        ['Memory in normal work', megabytes(usualMemory, 250), '250 MB'],
        ['Memory while the phones send', megabytes(rushMemory, 500), '500 MB'],
        ...(await measureLongTasks(clients)).map((task) => [
          `Memory: ${task.name.toLowerCase()}`,
          `${megabytes(task.megabytes, 500)}, in ${task.seconds.toFixed(0)} s`,
          '500 MB',
        ]),
      ],
    );
  });
} finally {
  await rm(workFolder, { recursive: true, force: true });
}
