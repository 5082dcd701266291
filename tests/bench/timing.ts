import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';

export const percentile = (times, share) =>
  times.toSorted((first, second) => first - second)[Math.floor((times.length - 1) * share)];
export const median = (times) => percentile(times, 0.5);

export async function timed(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** Takes the measures in turns, so that a slow moment of the machine falls on all alike. The first tenth warms up. */
export async function mediansOf(measures, rounds) {
  const times = new Map(Object.keys(measures).map((name) => [name, []]));
  const warmUp = Math.ceil(rounds / 10);
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const [name, work] of Object.entries(measures)) times.get(name).push(await timed(() => work(round)));
  }
  return Object.fromEntries([...times].map(([name, taken]) => [name, median(taken.slice(warmUp))]));
}

/** As light a client as Node has, since its own time counts in every figure. It throws on a refusal. */
export function connect(url) {
  const agent = new Agent({ keepAlive: true });
  let cookie = '';

  async function open(method, path, body?, headers = {}, signal?) {
    const sent = request(url + path, {
      method,
      agent,
      signal,
      headers: { Cookie: cookie, 'Content-Type': 'application/json', ...headers },
    });
    const [response] = await once(sent.end(Buffer.isBuffer(body) ? body : JSON.stringify(body)), 'response');
    if (response.statusCode >= 300)
      throw new Error(`${method} ${path} answered ${response.statusCode}: ${await text(response)}`);
    cookie = response.headers['set-cookie']?.[0].split(';')[0] ?? cookie;
    return response;
  }

  const send = async (...call) => Buffer.concat(await (await open(...call)).toArray());

  async function upload(path, data) {
    const encoded = new Response(data);
    return send('POST', path, Buffer.from(await encoded.arrayBuffer()), {
      'Content-Type': encoded.headers.get('Content-Type'),
    });
  }

  return {
    send,
    upload,
    /** Reads a download that is too large to keep. */
    drain: async (path) => finished((await open('GET', path)).resume()),
    get: (path) => send('GET', path),
    json: async (...call) => JSON.parse((await send(...call)).toString()),
  };
}
