import { checkAgainstContract } from './contract.ts';

/** A script's view of the API: it keeps its cookie, and sends JSON or a `FormData`. */
export function apiClient(baseUrl, cookie = '') {
  async function request(method, path, body?, headers = {}) {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(baseUrl() + path, {
      method,
      headers: { ...(isJson && { 'Content-Type': 'application/json' }), ...(cookie && { Cookie: cookie }), ...headers },
      ...(body !== undefined && { body: isJson ? JSON.stringify(body) : body }),
    });
    cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;

    const bytes = Buffer.from(await response.arrayBuffer());
    const isJsonReply = response.headers.get('Content-Type')?.includes('json');
    const reply = {
      status: response.status,
      headers: response.headers,
      bytes,
      body: isJsonReply ? JSON.parse(bytes.toString()) : undefined,
    };
    checkAgainstContract(method, path, reply);
    return reply;
  }

  /** For the steps that only set a test up: gives the body, and throws on a refusal. */
  async function succeed(method, path, body?) {
    const reply = await request(method, path, body);
    if (reply.status >= 300) throw new Error(`${method} ${path} answered ${reply.status}: ${reply.bytes.toString()}`);
    return reply.body;
  }

  const verbs = (send) => ({
    get: (path, headers?) => send('GET', path, undefined, headers),
    post: (path, body?, headers?) => send('POST', path, body, headers),
    put: (path, body?, headers?) => send('PUT', path, body, headers),
    patch: (path, body?, headers?) => send('PATCH', path, body, headers),
    delete: (path, headers?) => send('DELETE', path, undefined, headers),
  });
  return { ...verbs(request), request, ok: verbs(succeed), cookie: () => cookie };
}

/** A multipart form. A file is `{ name, bytes }`, and a list repeats its field. */
export function form(fields) {
  const data = new FormData();
  for (const [field, values] of Object.entries(fields)) {
    for (const value of [values].flat()) {
      if (value?.bytes) data.append(field, new Blob([value.bytes]), value.name);
      else data.append(field, String(value));
    }
  }
  return data;
}
