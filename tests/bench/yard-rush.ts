import { randomBytes, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Transformer } from '@napi-rs/image';
import { percentile, timed } from './timing.ts';

const PHONES = 50;
const PHOTOS_A_PHONE = 6;
const DESKS = 10;
const DESK_PAUSE_MS = 200;
const IDLE_MS = 15_000;
const DESK_PATHS = [
  '/api/jobs?limit=50',
  '/api/board',
  '/api/customers?limit=20&search=roof',
  '/api/stats',
  '/api/reconciliation?limit=50',
];

/** About what a phone sends once it has shrunk a photo: 2,000 by 1,500 pixels of detail. */
function cameraPicture() {
  const noise = randomBytes(250 * 188 * 4).map((byte, index) => (index % 4 === 3 ? 255 : byte));
  return Transformer.fromRgbaPixels(noise, 250, 188).resize(2000, 1500).jpeg(70);
}

/** Ten desks click away until `work` ends. Gives their 95th percentile. */
async function desksDuring(desk, work) {
  const times = [];
  let isDone = false;
  const clicking = Array.from({ length: DESKS }, async (_, number) => {
    await sleep((number * DESK_PAUSE_MS) / DESKS);
    for (let click = number; !isDone; click++) {
      times.push(await timed(() => desk.get(DESK_PATHS[click % DESK_PATHS.length])));
      await sleep(DESK_PAUSE_MS);
    }
  });
  await Promise.all([work().finally(() => (isDone = true)), ...clicking]);
  return percentile(times, 0.95);
}

/** Fifty phones come back to the yard at once, and each sends a job's photos and its completion. */
export async function measureYardRush({ admin, driver }) {
  const picture = await cameraPicture();
  const jobs = [];
  for (let phone = 0; phone < PHONES; phone++) {
    jobs.push(
      await admin.json('POST', '/api/jobs', {
        type: 'inspection',
        scheduledDate: '2030-01-01',
        assignedDriverId: driver.id,
      }),
    );
  }

  let errors = 0;
  async function sync({ uuid }) {
    for (let photo = 0; photo < PHOTOS_A_PHONE; photo++) {
      const data = new FormData();
      // Bytes after a JPEG's end make each one a new file, which the server must store and decode.
      data.append('photo', new Blob([picture, randomUUID()]), 'photo.jpg');
      await driver.upload(`/api/jobs/${uuid}/upload-photo`, data).catch(() => errors++);
    }
    await driver.send('POST', `/api/jobs/${uuid}/complete`, {}).catch(() => errors++);
  }

  const idleP95 = await desksDuring(admin, () => sleep(IDLE_MS));
  const rushP95 = await desksDuring(admin, () => Promise.all(jobs.map(sync)));
  return {
    idleP95,
    rushP95,
    errors,
    photos: PHONES * PHOTOS_A_PHONE,
    photoKilobytes: Math.round(picture.length / 1024),
  };
}
