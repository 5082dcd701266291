import type { Dispatcher, Response } from 'undici';
import { z } from 'zod';
import { version } from '../package-root.ts';

const MAX_REPLY_BYTES = 16 * 1024 ** 2;

type OutsideProblem = 'unreachable' | 'timeout' | 'refused' | 'throttled' | 'failed' | 'unreadable';

/** Holds neither the request nor the service's own words, so it can be shown and logged without leaking a key. */
export class OutsideError extends Error {
  readonly problem: OutsideProblem;
  readonly status: number;
  readonly retryAfterMs: number | undefined;

  constructor(problem: OutsideProblem, status = 0, retryAfterMs?: number) {
    super(status ? `${problem} (HTTP ${status})` : problem);
    this.problem = problem;
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
}

type JsonRequest = {
  baseUrl: string;
  path: string;
  query?: Record<string, string | number | undefined>;
  headers?: Record<string, string>;
  /** Makes it a POST. */
  body?: object;
  /** What the service's error says of a wrong key, where its status does not tell. */
  wrongKeyText?: string;
  timeoutMs: number;
  stopping: AbortSignal;
};

let dispatcher: Dispatcher | undefined;

/** One request to a service outside. Every way it can fail is an `OutsideError`. */
export async function fetchJson<Reply>(request: JsonRequest, schema: z.ZodType<Reply>) {
  const { body, wrongKeyText, stopping } = request;
  // Node's own fetch gives up after five minutes, which a model may need. Loaded late: most companies call nothing.
  const { Agent, fetch } = await import('undici');
  dispatcher ??= new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  const timeout = AbortSignal.timeout(request.timeoutMs);
  try {
    const response = await fetch(urlOf(request), {
      dispatcher,
      headers: {
        'User-Agent': `Hauldesk/${version}`,
        ...(body && { 'Content-Type': 'application/json' }),
        ...request.headers,
      },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      // Following a redirect would hand the key to another host.
      redirect: 'manual',
      signal: AbortSignal.any([timeout, stopping]),
    });
    const text = await readText(response);
    if (!response.ok) throw refusalOf(response, wrongKeyText !== undefined && text.includes(wrongKeyText));
    return schema.parse(JSON.parse(text));
  } catch (error) {
    if (error instanceof OutsideError) throw error;
    if (error instanceof SyntaxError || error instanceof z.ZodError) throw new OutsideError('unreadable');
    throw new OutsideError(timeout.aborted ? 'timeout' : 'unreachable');
  }
}

/** A reply without an end must not fill the memory. */
async function readText({ body }: Response) {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.byteLength;
    if (bytes > MAX_REPLY_BYTES) throw new OutsideError('unreadable');
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function urlOf({ baseUrl, path, query = {} }: JsonRequest) {
  const url = new URL(baseUrl);
  url.pathname = url.pathname.replace(/\/+$/, '') + path;
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
}

function refusalOf({ status, headers }: Response, isWrongKey: boolean) {
  if (isWrongKey || status === 401 || status === 403) return new OutsideError('refused', status);
  if (status !== 429) return new OutsideError('failed', status);
  // Samsara's seconds are fractional: 0.40235.
  const seconds = Number.parseFloat(headers.get('Retry-After') ?? '');
  return new OutsideError('throttled', status, seconds >= 0 ? Math.ceil(seconds * 1000) : undefined);
}

// Services leave fields out and change their types. One odd field must not cost the row, nor one odd row the list.

export const orNull = <Schema extends z.ZodType>(schema: Schema) => schema.nullable().catch(null);

export const someText = z.union([z.string().trim().min(1), z.number().transform(String)]);

export const readableRows = <Row>(row: z.ZodType<Row>) =>
  z.array(z.unknown()).transform((rows) => rows.flatMap((each) => row.safeParse(each).data ?? []));
