// For sending a driver's work, where it matters exactly whether the server has it.
import i18next from 'i18next';
import { isProblem } from './api-error.ts';
import type { ApiRequest } from './api-request.ts';

/** The network, which tests replace with one that fails. */
export type Network = (path: string, request: RequestInit) => Promise<Response>;

export type Answer<Body> =
  | { kind: 'accepted'; body: Body; epoch: string; status: number }
  /** Sending the same again cannot help. */
  | { kind: 'refused'; message: string }
  | { kind: 'signed-out' }
  | { kind: 'try-later'; message?: string };

type Options = { key?: string; extraHeaders?: Record<string, string> };

const TIMEOUT_MS = 20_000;
const PHOTO_TIMEOUT_MS = 180_000;
const finalStatuses = new Set([400, 403, 404, 409, 413, 415]);

function toRequest({ method, body }: ApiRequest<unknown>, { key, extraHeaders }: Options): RequestInit {
  const headers = new Headers({ 'Accept-Language': i18next.language ?? 'en', ...extraHeaders });
  if (key) headers.set('Idempotency-Key', key);
  // The phone's own network goes by an upload's progress instead.
  if (body instanceof FormData) return { method, headers, body, signal: AbortSignal.timeout(PHOTO_TIMEOUT_MS) };
  if (body) headers.set('Content-Type', 'application/json');
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return { method, headers, body: body && JSON.stringify(body), signal, cache: 'no-store' };
}

async function readAnswer<Body>(response: Response): Promise<Answer<Body>> {
  const epoch = response.headers.get('X-Data-Epoch');
  const body: Body = await response.json();
  if (response.ok && epoch) return { kind: 'accepted', body, epoch, status: response.status };
  if (response.ok || !isProblem(body)) return { kind: 'try-later' };
  if (body.code === 'not_signed_in' || body.code === 'not_paired') return { kind: 'signed-out' };
  // A malformed body was cut short on its way here: what the phone holds is whole.
  const isFinal = epoch && finalStatuses.has(response.status) && body.code !== 'malformed_body';
  return { kind: isFinal ? 'refused' : 'try-later', message: body.message };
}

/** Believes only our own server, known by its epoch header: a Wi-Fi sign-in page answers 200 to anything. */
export async function askServer<Body>(
  network: Network,
  request: ApiRequest<Body>,
  options: Options = {},
): Promise<Answer<Body>> {
  try {
    return await readAnswer(await network(request.url, toRequest(request, options)));
  } catch {
    return { kind: 'try-later' };
  }
}

/** A conditional GET: the server sends no body if it still has the version that the caller holds. */
export async function askUnlessHeld<Body>(
  network: Network,
  request: ApiRequest<Body>,
  version: string | undefined,
): Promise<Answer<Body> | { kind: 'unchanged'; epoch: string; status: number }> {
  try {
    const extraHeaders = version ? { 'If-None-Match': `"${version}"` } : undefined;
    const response = await network(request.url, toRequest(request, { extraHeaders }));
    const epoch = response.headers.get('X-Data-Epoch');
    return response.status === 304 && epoch ? { kind: 'unchanged', epoch, status: 304 } : await readAnswer(response);
  } catch {
    return { kind: 'try-later' };
  }
}
