import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, randomUUID, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const fromBase64 = (text) => Buffer.from(text, 'base64url');
const hkdf = (secret, salt, info, length) => Buffer.from(hkdfSync('sha256', secret, salt, info, length));

/** RFC 8291, written apart from the library that encrypts. */
function decrypt(body, { curve, auth }) {
  const salt = body.subarray(0, 16);
  const senderKey = body.subarray(21, 21 + body[20]);
  const record = body.subarray(21 + body[20]);
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), senderKey]);
  const secret = hkdf(curve.computeSecret(senderKey), auth, info, 32);
  const key = hkdf(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
  const decipher = createDecipheriv('aes-128-gcm', key, hkdf(secret, salt, 'Content-Encoding: nonce\0', 12));
  decipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** RFC 8292: signed with the key that the phone subscribed with, for this service, by a sender that can be reached. */
function isSigned(authorization, serverKey, origin) {
  const [, head, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
  if (key !== serverKey) return false;
  const [x, y] = [1, 33].map((start) => fromBase64(key).toString('base64url', start, start + 32));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const { aud, exp, sub } = JSON.parse(fromBase64(claims).toString());
  const hoursLeft = (exp * 1000 - Date.now()) / 3_600_000;
  return (
    verify(
      'sha256',
      Buffer.from(`${head}.${claims}`),
      { key: publicKey, dsaEncoding: 'ieee-p1363' },
      fromBase64(signature),
    ) &&
    aud === origin &&
    hoursLeft > 0 &&
    hoursLeft <= 24 &&
    /^(mailto:|https:\/\/)(?!.*localhost)/.test(sub)
  );
}

/**
 * A browser maker's push service, on loopback. `refused` holds the status of each request that it turned down.
 * `onPush` may give a status to answer with instead of taking it, or 'cut' to take it and lose the reply.
 */
export async function startPushService() {
  const phones = new Map();

  async function answer(req) {
    const { headers } = req;
    const body = await buffer(req);
    const phone = phones.get(req.url);
    if (req.method !== 'POST' || !phone) return 404;
    if (phone.isGone) return 410;
    if (!isSigned(headers.authorization, phone.serverKey, service.url)) return 403;
    if (body.length > 4096) return 413;
    if (!/^\d+$/.test(headers.ttl) || headers['content-encoding'] !== 'aes128gcm') return 400;

    const text = decrypt(body, phone);
    const fault = await service.onPush(phone);
    if (typeof fault === 'number') return fault;
    phone.received.push({ ...JSON.parse(text), text, ttl: Number(headers.ttl) });
    return fault ?? 201;
  }

  const server = createServer((req, res) => {
    void answer(req).then((status) => {
      if (status === 'cut') return res.destroy();
      if (status >= 400) service.refused.push(status);
      return res.writeHead(status, status === 429 ? { 'Retry-After': '120' } : {}).end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = Object(server.address());

  async function close() {
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  }

  const service = {
    url: `http://127.0.0.1:${port}`,
    refused: [],
    onPush: (_phone): unknown => undefined,
    /** What a browser does. `subscription` is what the app then hands to Hauldesk. */
    subscribe(serverKey) {
      const path = `/push/${randomUUID()}`;
      const curve = createECDH('prime256v1');
      const auth = randomBytes(16);
      const keys = { p256dh: curve.generateKeys('base64url'), auth: auth.toString('base64url') };
      const subscription = { endpoint: service.url + path, keys };
      phones.set(path, { subscription, curve, auth, serverKey, received: [], isGone: false });
      return phones.get(path);
    },
    close,
    reopen: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    [Symbol.asyncDispose]: close,
  };
  return service;
}

export const switchAlertsOn = (admin, service) =>
  admin.ok.patch('/api/settings', { alerts: { enabled: true, serviceUrl: service.url } });

export async function alertedPhone(driver, service, fields = {}) {
  const phone = service.subscribe((await driver.ok.get('/api/alerts')).publicKey);
  await driver.ok.post('/api/alerts/subscription', { ...phone.subscription, ...fields });
  return phone;
}
