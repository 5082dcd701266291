import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { createSecureServer } from 'node:http2';
import { createServer, request as httpsRequest } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { omit } from 'es-toolkit';
import { makeAuthority, makeServerCertificate } from '#server/http/tls/issue.ts';
import { checkAgainstContract } from './contract.ts';

async function issue() {
  const authority = await makeAuthority();
  const names = { addresses: ['127.0.0.1'], domains: ['localhost', 'office.test', 'front-desk.test'] };
  const pem = await makeServerCertificate(authority, names, new Date());
  return { pem, ca: new X509Certificate(authority).toString() };
}
let issued;
const credentials = () => (issued ??= issue());

/** Makes a Chromium trust the proxy, which a service worker needs. For anything else, `ignoreHTTPSErrors` will do. */
export async function flagToTrustProxy() {
  const key = new X509Certificate((await credentials()).pem).publicKey.export({ type: 'spki', format: 'der' });
  return `--ignore-certificate-errors-spki-list=${createHash('sha256').update(key).digest('base64')}`;
}

/**
 * What Funnel is to the office PC: TLS on loopback, in front of the company's tunnel port, with Funnel's headers.
 * It sets its `url` as the public address, with `access` 'paired' or 'open', or leaves the settings alone with null.
 */
export async function startTlsProxy(company, { access = 'paired' as string | null, http2 = false } = {}) {
  const { pem, ca } = await credentials();
  const requests = [];
  const rules = [];
  const sockets = new Set<import('node:net').Socket>();

  function ruleFor({ method, url }) {
    const matches = ({ path = '' }) => (typeof path === 'string' ? url.startsWith(path) : Object(path).test(url));
    const rule = rules.find((each) => each.times > 0 && (each.method ?? method) === method && matches(each));
    if (rule) rule.times--;
    return rule ?? {};
  }

  async function forward(req, res) {
    const seen = { method: req.method, path: req.url, status: undefined };
    requests.push(seen);
    const { drop, delayMs, held, holdsReply } = ruleFor(req);
    if (drop === 'request') return res.destroy();
    if (delayMs) await delay(delayMs);
    if (!holdsReply) await held;
    const port = company.server.services.ports.tunnel;
    if (res.destroyed) return undefined;
    if (!port) return res.writeHead(502).end();

    const host = req.headers.host ?? req.authority;
    const headers = {
      ...Object.fromEntries(Object.entries(req.headers).filter(([name]) => !name.startsWith(':'))),
      host,
      'x-forwarded-for': req.headers['x-test-address'] ?? '203.0.113.7',
      'x-forwarded-host': host,
      'x-forwarded-proto': 'https',
      'tailscale-funnel-request': '?1',
    };
    const onward = httpRequest({ host: '127.0.0.1', port, method: req.method, path: req.url, headers, agent: false });
    onward.on('error', () => (res.headersSent ? res.destroy() : res.writeHead(502).end()));
    async function answer(reply) {
      seen.status = reply.statusCode;
      reply.on('error', () => res.destroy());
      if (drop === 'reply') return res.destroy();
      await held;
      res
        .writeHead(reply.statusCode, omit(reply.headers, ['connection', 'keep-alive', 'transfer-encoding']))
        .flushHeaders();
      return reply.pipe(res);
    }
    onward.on('response', (reply) => void answer(reply));
    res.on('close', () => onward.destroy());
    return req.pipe(onward);
  }

  const server = http2
    ? createSecureServer({ key: pem, cert: pem, allowHTTP1: true })
    : createServer({ key: pem, cert: pem, keepAliveTimeout: 75_000 });
  server.on('request', (req, res) => void forward(req, res));
  server.on('connection', (socket) => sockets.add(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = Object(server.address());
  // Not the yard's 127.0.0.1: cookies ignore ports.
  const url = `https://localhost:${port}`;

  function addRule(rule) {
    const added = { times: Infinity, ...rule };
    rules.push(added);
    return added;
  }

  function close() {
    for (const socket of sockets) socket.destroy();
    return new Promise<void>((resolve) => server.close(() => resolve()));
  }

  if (access) {
    await company.admin.ok.patch('/api/settings', { publicUrl: url, publicAccess: access });
    while (!company.server.services.ports.tunnel) await delay(5);
  }

  // A rule is `{ method?, path?, times? }`, where the path is a beginning or a RegExp. The first that matches decides.
  return {
    url,
    port,
    /** The authority of its certificate, as PEM. */
    ca,
    requests,
    /** Both ways since it started, TLS included. A carrier also counts the headers of TCP and IP. */
    bytes: () => [...sockets].reduce((sum, socket) => sum + socket.bytesRead + socket.bytesWritten, 0),
    /** Cuts the connection before the server hears of the request. */
    drop: (rule = {}) => addRule({ ...rule, drop: 'request' }),
    /** Cuts it once the server has answered. */
    dropReply: (rule = {}) => addRule({ ...rule, drop: 'reply' }),
    delay: (delayMs, rule = {}) => addRule({ ...rule, delayMs }),
    /** Holds the request, or with `holdsReply` its reply, until the returned function is called. */
    stall(rule = {}) {
      const { promise, resolve } = Promise.withResolvers<void>();
      const added = addRule({ ...rule, held: promise });
      return () => {
        added.times = 0;
        resolve();
      };
    },
    recover: () => rules.splice(0),
    /** Cuts what is open now, such as an event stream. */
    cut: () => server.closeAllConnections(),
    device: (headers = {}) => deviceAt({ url, port, ca }, headers),
    close,
    [Symbol.asyncDispose]: close,
  };
}

/** A phone on the public address. It keeps its cookies, and `X-Test-Address` in `ownHeaders` says where it is. */
function deviceAt({ url, port, ca }, ownHeaders) {
  const cookies = new Map();
  const cookie = () => [...cookies].map(([name, value]) => `${name}=${value}`).join('; ');

  /** Resolves to Node's response as soon as its headers are in. */
  async function open(path, { method = 'GET', headers = {}, body, signal }: RequestInit = {}) {
    const encoded = new Request(url, { method: 'POST', headers, body });
    const bytes = Buffer.from(await encoded.arrayBuffer());
    const outgoing = httpsRequest({
      host: '127.0.0.1',
      port,
      ca,
      method,
      path,
      signal,
      agent: false,
      headers: {
        host: new URL(url).host,
        connection: 'keep-alive',
        ...(cookies.size > 0 && { cookie: cookie() }),
        ...(bytes.length > 0 && { 'content-length': bytes.length }),
        ...ownHeaders,
        ...Object.fromEntries(encoded.headers),
      },
    });
    const [response] = await once(outgoing.end(bytes), 'response');
    outgoing.on('error', () => {});
    for (const line of response.headers['set-cookie'] ?? []) {
      const [name, value] = line.split(';')[0].split('=');
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    return response;
  }

  async function request(method, path, json?, headers = {}) {
    const sent = json && { body: JSON.stringify(json), headers: { 'Content-Type': 'application/json', ...headers } };
    const response = await open(path, { method, headers, ...sent });
    const bytes = await buffer(response);
    const isJson = bytes.length > 0 && response.headers['content-type']?.includes('json');
    const body = isJson ? JSON.parse(bytes.toString()) : undefined;
    const reply = { status: response.statusCode, headers: new Headers(response.headers), bytes, body };
    checkAgainstContract(method, path, reply);
    return reply;
  }

  return {
    cookies,
    cookie,
    open,
    request,
    get: (path, headers?) => request('GET', path, undefined, headers),
    post: (path, json?, headers?) => request('POST', path, json, headers),
  };
}

export const makeCode = (company, user) => company.admin.ok.post('/api/pairing/codes', { userId: user.id });

/** A `proxy.device()` that is paired, with `user` signed in. */
export async function pairedDevice(company, proxy, user, headers = {}) {
  const device = proxy.device(headers);
  const reply = await device.post('/api/pairing', { code: (await makeCode(company, user)).code });
  if (reply.status !== 200) throw new Error(`Pairing answered ${reply.status}: ${reply.bytes.toString()}`);
  return device;
}

/** Pairs a browser's page without the screens, and signs `user` in. Open it with `baseURL: proxy.url`. */
export async function pairPage(company, proxy, page, user) {
  const { cookies } = await pairedDevice(company, proxy, user);
  await page
    .context()
    .addCookies([...cookies].map(([name, value]) => ({ name, value, url: proxy.url, httpOnly: true, secure: true })));
}
