// Talks to a Hauldesk that runs from a build or a package, knowing only its address. Vitest and Playwright share it.
import assert from 'node:assert/strict';
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:tls';
import { fromRoot } from '../../build/paths.mjs';

const password = 'a made-up passphrase';

function client(origin) {
  let cookie = '';
  return async (method, path, body?) => {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(new URL(path, origin), {
      method,
      headers: { cookie, ...(isJson && { 'Content-Type': 'application/json' }) },
      body: isJson ? JSON.stringify(body) : body,
    });
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${await response.text()}`);
    cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    return response.headers.get('Content-Type')?.includes('json') ? response.json() : response.text();
  };
}

function form(fields) {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) data.set(name, value);
  return data;
}

async function signIn(origin, username) {
  const call = client(origin);
  await call('POST', '/api/login', { username, password });
  return call;
}

export const signInAsAdmin = (origin) => signIn(origin, '5555550100');

export async function setUpCompany(setupUrl) {
  const { origin, searchParams } = new URL(setupUrl);
  const owner = { name: 'Dana Owner', username: '5555550100', password };
  await client(origin)('POST', '/api/register', { ...owner, setupToken: searchParams.get('token') });

  const admin = await signInAsAdmin(origin);
  const luis = await admin('POST', '/api/users', { name: 'Luis', username: '5555550101', password, role: 'driver' });
  const customer = await admin('POST', '/api/customers', {
    name: 'Ortega Roofing',
    phone: '5555550102',
    billingAddress: '12 Sample St',
  });
  return { admin, driver: await signIn(origin, '5555550101'), driverId: luis.id, customerId: customer.id };
}

export function bookPickup({ admin, driverId, customerId }) {
  return admin('POST', '/api/jobs', {
    type: 'pickup',
    scheduledDate: new Date().toISOString(),
    customerId,
    serviceAddress: '12 Sample St',
    dumpsterSize: '20',
    assignedDriverId: driverId,
    jobPrice: '450.00',
    paymentMethod: 'cash',
  });
}

export function takePhoto({ driver }, jobId, photoStep) {
  const photo = new File([readFileSync(fromRoot('build/icons/icon-512.png'))], 'photo.png', { type: 'image/png' });
  return driver('POST', `/api/jobs/${jobId}/upload-photo`, form({ photo, photoStep }));
}

/** Book, drive, bill, print and back up. On its way it needs every native package, a worker and both web apps. */
export async function runMainJob(setupUrl) {
  const company = await setUpCompany(setupUrl);
  const { admin, driver } = company;
  for (const page of ['/', '/mobile/']) {
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await admin('GET', page));
    assert.doesNotMatch(await admin('GET', script), /^<!doctype/i);
  }

  const { id } = await bookPickup(company);
  await driver('PATCH', `/api/jobs/${id}/status`, { status: 'in-progress' });
  for (const photoStep of ['arrival', 'before-pickup', 'dump-site']) {
    await takePhoto(company, id, photoStep);
  }
  await driver('POST', `/api/jobs/${id}/complete`, { weight: '2.5' });
  await admin('POST', `/api/reconciliation/${id}`, form({ billingMethod: 'invoice', invoiceNumber: 'INV-1001' }));

  const job = await admin('GET', `/api/jobs/${id}`);
  assert.deepEqual([job.weightLbs, job.invoiceNumber, job.photos.length], [5000, 'INV-1001', 3]);
  assert.ok((await admin('GET', job.photos[0].thumbnailUrl)).length > 500);
  assert.match(await admin('GET', `/api/jobs/${id}/receipt.pdf`), /^%PDF-/);
  assert.equal((await admin('POST', '/api/backups')).counts.jobs, 1);
  return job;
}

/** Fails unless the HTTPS port answers with a certificate from the authority that phones download. */
export async function connectAsPhone(origin) {
  const { httpsPort } = await client(origin)('GET', '/api/phones/secure-access');
  const authority = new X509Certificate(await (await fetch(`${origin}/api/phones/hauldesk.crt`)).bytes());
  const socket = connect({ host: '127.0.0.1', port: httpsPort, ca: authority.toString() });
  await once(socket, 'secureConnect');
  socket.end();
}
