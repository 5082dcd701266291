import { randomBytes, randomUUID } from 'node:crypto';
import { Transformer } from '@napi-rs/image';
import { desksDuring, idleDesks } from './desks.ts';

const PHONES = 50;
const PHOTOS_A_PHONE = 6;

/** About what a phone sends once it has shrunk a photo: 2,000 by 1,500 pixels of detail. */
function cameraPicture() {
  const noise = randomBytes(250 * 188 * 4).map((byte, index) => (index % 4 === 3 ? 255 : byte));
  return Transformer.fromRgbaPixels(noise, 250, 188).resize(2000, 1500).jpeg(70);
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

  const idleP95 = await idleDesks(admin);
  const rushP95 = await desksDuring(admin, () => Promise.all(jobs.map(sync)));
  return {
    idleP95,
    rushP95,
    errors,
    photos: PHONES * PHOTOS_A_PHONE,
    photoKilobytes: Math.round(picture.length / 1024),
  };
}
