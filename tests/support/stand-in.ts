import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/**
 * An outside service on loopback. `answer` is given each request and returns `{ status?, headers?, body }`.
 * `requests` holds what came, and `refused` what `answer` turned down.
 */
export async function startStandIn(answer) {
  const requests = [];
  const refused = [];
  const faults = [];

  async function serve(req, res) {
    const { pathname: path, searchParams } = new URL(req.url, 'http://stand-in');
    const { method, headers } = req;
    const request = {
      method,
      path,
      query: Object.fromEntries(searchParams),
      headers,
      body: await text(req),
      atMs: performance.now(),
    };
    requests.push(request);

    const fault = faults.find((each) => each.times > 0 && (each.path ?? path) === path);
    if (fault) fault.times--;
    await fault?.held;
    const reply = fault?.status ? fault : answer(request);
    if (reply !== fault && reply.status >= 400) refused.push({ path, ...reply });

    const isRaw = typeof reply.body === 'string' || Buffer.isBuffer(reply.body);
    res.writeHead(reply.status ?? 200, { 'Content-Type': isRaw ? 'text/html' : 'application/json', ...reply.headers });
    res.end(isRaw ? reply.body : JSON.stringify(reply.body ?? {}));
  }
  const server = createServer((req, res) => void serve(req, res));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function close() {
    server.closeAllConnections();
    return new Promise<void>((resolve) => server.close(() => resolve()));
  }

  return {
    url: `http://127.0.0.1:${Object(server.address()).port}`,
    requests,
    refused,
    requestsTo: (path) => requests.filter((request) => request.path === path),
    /** Answers `{ status, headers, body }` in place of the next `times` requests, to one `path` or to any. */
    fail: (fault) => faults.push({ times: Infinity, ...fault }),
    /** Leaves the next request to this path unanswered until the returned function is called. */
    hang(path) {
      const { promise, resolve } = Promise.withResolvers<void>();
      faults.push({ path, times: 1, held: promise });
      return () => resolve();
    },
    recover: () => faults.splice(0),
    close,
    [Symbol.asyncDispose]: close,
  };
}

export const unknownName = (fields, known) => Object.keys(fields).find((name) => !known.includes(name));
