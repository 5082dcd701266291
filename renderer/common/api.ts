import i18next from 'i18next';
import { ApiError, isProblem } from './api-error.ts';
import {
  uncheckedRequest,
  withQuery,
  type AnyParts,
  type ApiRequest,
  type ApiUrl,
  type ListUrl,
} from './api-request.ts';
import type { JsonPathOf, Method, PartsArgument, ReplyOf, RequestParts } from './api-types.ts';

/** `seen` is the record as the user saw it. If someone has changed it since, the server refuses the write. */
export type RequestOptions = { idempotencyKey?: string; signal?: AbortSignal; seen?: object | null };
type Page = { limit?: number; offset?: number; count?: boolean };

/** Not `crypto.randomUUID`: browsers hide it over plain HTTP, which other office PCs use. */
export function newIdempotencyKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function noAnswer() {
  return new ApiError(0, { code: 'network', message: i18next.t('common.connectionError') });
}

/** Sends JSON, or multipart when `body` is a FormData. Anything but a success throws an ApiError. */
async function send(target: string | ApiRequest<unknown>, options: RequestOptions = {}) {
  const { method, url, body } = typeof target === 'string' ? { method: 'GET', url: target } : target;
  const headers = new Headers({ 'Accept-Language': i18next.language });
  const request: RequestInit = { method, headers, signal: options.signal };
  if (options.idempotencyKey) headers.set('Idempotency-Key', options.idempotencyKey);
  if (body instanceof FormData) {
    request.body = body;
  } else if (body !== undefined || options.seen !== undefined) {
    headers.set('Content-Type', 'application/json');
    request.body = JSON.stringify({ ...body, seen: options.seen });
  }

  const response = await fetch(url, request).catch(() => {
    throw noAnswer();
  });
  if (response.ok) return response;
  const problem: unknown = await response.json().catch(() => null);
  // A failure in another shape comes from a tunnel or a Wi-Fi sign-in page, not from our server.
  throw isProblem(problem) ? new ApiError(response.status, problem) : noAnswer();
}

async function readJson<Reply>(response: Response): Promise<Reply> {
  try {
    // The server builds its replies from the same declarations that `Reply` is worked out from.
    return JSON.parse(response.status === 204 ? 'null' : await response.text());
  } catch {
    throw noAnswer();
  }
}

const nextPageOf = (response: Response) => /<([^>]+)>; rel="next"/.exec(response.headers.get('Link') ?? '')?.[1];

/** Whoever asks for a list and names no `limit` means all of it, and must not be handed its first page. */
async function readToTheEnd(response: Response, options?: RequestOptions): Promise<unknown> {
  const next = nextPageOf(response);
  if (!next) return readJson(response);
  const rows = await readJson<unknown[]>(response);
  return rows.concat(await readToTheEnd(await send(next, options), options));
}

function caller<Verb extends Method>(method: Verb) {
  function call<Path extends JsonPathOf<Verb>, Given extends RequestParts<Verb, Path> & RequestOptions>(
    path: Path,
    ...parts: PartsArgument<Given, RequestParts<Verb, Path> & RequestOptions>
  ): Promise<ReplyOf<Verb, Path>>;
  async function call(path: string, parts?: AnyParts & RequestOptions) {
    const response = await send(uncheckedRequest(method, path, parts), parts);
    return parts?.query?.limit === undefined ? readToTheEnd(response, parts) : readJson(response);
  }
  return call;
}

/** A path is written as its route declares it: `api.put('/api/jobs/:id', { params: { id }, body })`. */
export const api = {
  get: caller('get'),
  post: caller('post'),
  put: caller('put'),
  patch: caller('patch'),
  delete: caller('delete'),

  /** A GET whose address was built earlier. */
  read: async <Reply>(url: ApiUrl<Reply>, options?: RequestOptions) => readJson<Reply>(await send(url, options)),

  /** `total` comes only with `count: true`. */
  async readPage<Row>(url: ListUrl<Row>, page: Page, options?: RequestOptions) {
    const response = await send(withQuery(url, page), options);
    const total = response.headers.get('X-Total-Count');
    return {
      rows: await readJson<Row[]>(response),
      hasMore: nextPageOf(response) !== undefined,
      total: total === null ? null : Number(total),
    };
  },

  async readFile(source: ApiUrl<Blob> | ApiRequest<Blob>, options?: RequestOptions) {
    const response = await send(source, options);
    const name = /filename="?([^";]+)/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
    const content = await response.blob().catch(() => {
      throw noAnswer();
    });
    return { content, name };
  },
};
