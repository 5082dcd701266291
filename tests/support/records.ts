// The steps that most stories begin with. Each goes through the API, and gives the record it made.
import { Transformer } from '@napi-rs/image';
import { form } from './client.ts';

export function addCustomer(desk, fields = {}) {
  return desk.ok.post('/api/customers', {
    name: 'Sample Roofing',
    phone: '(512) 555-0142',
    billingAddress: '410 Quarry Rd',
    ...fields,
  });
}

/** A 20-yard pickup unless told otherwise, for a new customer unless `customerId` is given. */
export async function bookJob(desk, fields = {}) {
  const customerId = 'customerId' in fields ? fields.customerId : (await addCustomer(desk)).id;
  const usual = { type: 'pickup', dumpsterSize: '20-yard', serviceAddress: '12 Oak St', scheduledDate: '2027-03-15' };
  return desk.ok.post('/api/jobs', { ...usual, customerId, ...fields });
}

/** A JPEG as a `form` file. Another `variant` gives other bytes. */
export function photoFile(variant = 0, { width = 64, height = 48 } = {}) {
  const colour = Buffer.from([(variant * 47) % 256, (variant * 101 + 90) % 256, (variant * 13 + 160) % 256, 255]);
  const bytes = Transformer.fromRgbaPixels(Buffer.alloc(width * height * 4, colour), width, height).jpegSync(80);
  return { name: `photo-${variant}.jpg`, bytes };
}

export function addPhoto(person, job, { step = 'arrival', file = photoFile() } = {}) {
  return person.ok.post(`/api/jobs/${job.id}/upload-photo`, form({ photo: file, photoStep: step }));
}
