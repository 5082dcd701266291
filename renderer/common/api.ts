import i18next from 'i18next';
import { ApiError, isProblem } from './api-error.ts';

export type Query = Record<string, string | number | boolean | null | undefined>;
export type RequestOptions = { idempotencyKey?: string; signal?: AbortSignal };
export type ListPage<Row> = { rows: Row[]; hasMore: boolean; total: number | null };

/** Blank values are left out, so a filter's state can be passed as it is. */
export function withQuery(path: string, query: Query = {}) {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null && value !== '') params.set(name, String(value));
  }
  const text = params.toString();
  if (!text) return path;
  return `${path}${path.includes('?') ? '&' : '?'}${text}`;
}

/** Not `crypto.randomUUID`: browsers hide it over plain HTTP, which other office PCs use. */
export function newIdempotencyKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function noAnswer() {
  return new ApiError(0, { code: 'network', message: i18next.t('common.connectionError') });
}

/** Sends JSON, or multipart when `body` is a FormData. Anything but a success throws an ApiError. */
export async function send(method: string, path: string, body?: unknown, options: RequestOptions = {}) {
  const headers = new Headers({ 'Accept-Language': i18next.language });
  const request: RequestInit = { method, headers, signal: options.signal };
  if (options.idempotencyKey) headers.set('Idempotency-Key', options.idempotencyKey);
  if (body instanceof FormData) {
    request.body = body;
  } else if (body !== undefined) {
    headers.set('Content-Type', 'application/json');
    request.body = JSON.stringify(body);
  }

  const response = await fetch(path, request).catch(() => {
    throw noAnswer();
  });
  if (response.ok) return response;
  const problem: unknown = await response.json().catch(() => null);
  // A failure in another shape comes from a tunnel or a Wi-Fi sign-in page, not from our server.
  throw isProblem(problem) ? new ApiError(response.status, problem) : noAnswer();
}

async function readJson<Reply>(response: Response): Promise<Reply> {
  try {
    // The server builds its replies from the same shared schemas that callers take `Reply` from.
    return JSON.parse(response.status === 204 ? 'null' : await response.text());
  } catch {
    throw noAnswer();
  }
}

function write(method: string) {
  return async <Reply = unknown>(path: string, body?: unknown, options?: RequestOptions) =>
    readJson<Reply>(await send(method, path, body, options));
}

export const api = {
  get: async <Reply>(path: string, query?: Query, options?: RequestOptions) =>
    readJson<Reply>(await send('GET', withQuery(path, query), undefined, options)),

  /** `total` comes only when the query has `count: true`. */
  async getPage<Row>(path: string, query?: Query, options?: RequestOptions): Promise<ListPage<Row>> {
    const response = await send('GET', withQuery(path, query), undefined, options);
    const total = response.headers.get('X-Total-Count');
    return {
      rows: await readJson<Row[]>(response),
      hasMore: response.headers.get('Link')?.includes('rel="next"') ?? false,
      total: total === null ? null : Number(total),
    };
  },

  post: write('POST'),
  put: write('PUT'),
  patch: write('PATCH'),
  delete: write('DELETE'),
};
