const MOST_REPLY_BYTES = 2 * 1024 ** 2;

export type ModelAddress = { baseUrl: string; apiKey: string | null };
type Problem = 'unreachable' | 'slow' | 'key' | 'notFound' | 'badRequest' | 'failing' | 'nonsense';

/** It carries none of the other side's words, because an error from there can quote the key. */
export class ModelError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(`The model gave no usable answer: ${problem}`);
    this.problem = problem;
  }
}

const problemsByStatus: Record<number, Problem> = { 400: 'badRequest', 401: 'key', 403: 'key', 404: 'notFound' };

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ModelError('nonsense');
  }
}

async function readText({ body }: Response) {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.byteLength;
    if (bytes > MOST_REPLY_BYTES) throw new ModelError('nonsense');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** One call to an OpenAI-compatible server: a POST when there is a body. Every failure is a `ModelError`. */
export async function callModel({ baseUrl, apiKey }: ModelAddress, path: string, signal: AbortSignal, body?: object) {
  try {
    const response = await fetch(baseUrl.replace(/\/+$/, '') + path, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      headers: { 'Content-Type': 'application/json', ...(apiKey && { Authorization: `Bearer ${apiKey}` }) },
      // Only the address that the admin gave may receive anything.
      redirect: 'error',
      signal,
    });
    if (response.ok) return parseJson(await readText(response));
    await response.body?.cancel();
    throw new ModelError(problemsByStatus[response.status] ?? 'failing');
  } catch (error) {
    throw error instanceof ModelError ? error : new ModelError(signal.aborted ? 'slow' : 'unreachable');
  }
}
