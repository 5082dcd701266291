// WebKit gives WebDriver no console and no way to run a script before a page's own, so the page keeps its errors itself.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Runs in the page. What it notes outlasts a reload. */
export function watchErrors() {
  if (window.isWatched) return;
  window.isWatched = true;
  const note = (error) =>
    (sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? '[]'), error]));
  addEventListener('error', ({ message, target }) => note(message ?? `Not loaded: ${target.src ?? target.href}`), true);
  addEventListener('unhandledrejection', ({ reason }) => note(`Rejected: ${reason}`));
  addEventListener('securitypolicyviolation', ({ effectiveDirective }) => note(`Blocked by ${effectiveDirective}`));
  console.error = (...parts) => note(`Logged: ${parts.join(' ')}`);
}

/** Runs in the page. */
export function takeErrors() {
  if (!window.isWatched) throw new Error('This page is not watched for errors.');
  const errors = JSON.parse(sessionStorage.errors ?? '[]');
  sessionStorage.removeItem('errors');
  return errors;
}

const watcher = `(${watchErrors.toString()})()`;
const watcherHash = createHash('sha256').update(watcher).digest('base64');

async function sendWatched(reply, response) {
  const { 'content-length': _length, etag: _etag, 'last-modified': _modified, ...headers } = reply.headers;
  headers['content-security-policy'] += `; script-src 'self' 'sha256-${watcherHash}'`;
  const page = (await text(reply)).replace('<head>', () => `<head><script>${watcher}</script>`);
  response.writeHead(reply.statusCode, headers).end(page);
}

/** Passes a server's replies on, with `watchErrors` as each page's first script. It notes the requests that fail. */
export async function startWatchingProxy(target) {
  const waiting = new Set();
  const failures = [];
  const server = createServer((request, response) => {
    const { method, url } = request;
    const { 'accept-encoding': _encodings, ...headers } = request.headers;
    if (url !== '/api/events' && url !== '/api/phones/events') waiting.add(response);
    response.once('close', () => waiting.delete(response));

    const onward = forward(target + url, { method, headers, agent: false }, (reply) => {
      if (reply.statusCode >= 400) failures.push(`${reply.statusCode} from ${url}`);
      // A page that is left abandons its calls, and `pipeline` would throw.
      if (response.destroyed) return void reply.destroy();
      if (reply.headers['content-type']?.startsWith('text/html')) return void sendWatched(reply, response);
      response.writeHead(reply.statusCode, reply.headers).flushHeaders();
      pipeline(reply, response, () => {});
    });
    request.pipe(onward).on('error', () => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    isIdle: () => waiting.size === 0,
    takeFailures: () => failures.splice(0),
  };
}
