// A language model behind an OpenAI-compatible server.
import { z } from 'zod';
import { fetchJson, OutsideError } from './fetch-json.ts';

const LIST_TIMEOUT_MS = 5000;

type ModelAccount = { baseUrl: string; apiKey: string | null; stopping: AbortSignal };
export type Question<Answer> = { instructions: string; facts: string; answer: z.ZodType<Answer> };

const requestFor = ({ baseUrl, apiKey, stopping }: ModelAccount) => ({
  baseUrl,
  stopping,
  ...(apiKey && { headers: { Authorization: `Bearer ${apiKey}` } }),
});

export async function listModels(account: ModelAccount) {
  const list = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });
  const { data } = await fetchJson({ ...requestFor(account), path: '/models', timeoutMs: LIST_TIMEOUT_MS }, list);
  return (data ?? []).map(({ id }) => id);
}

/** Local models think aloud before the JSON, and put it in a code fence. */
function jsonIn(content: string): unknown {
  const answer = content.split('</think>').at(-1) ?? '';
  return JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
}

function completionOf<Answer>(answer: z.ZodType<Answer>) {
  const choice = z.object({
    finish_reason: z
      .string()
      .nullish()
      .refine((reason) => reason !== 'length'),
    message: z.object({ content: z.string().transform(jsonIn).pipe(answer) }),
  });
  return z.object({ choices: z.tuple([choice], z.unknown()) });
}

/** Asks for an answer of the given shape. No temperature and no length cap are sent: servers disagree on both. */
export function chat<Answer>(
  model: ModelAccount & { name: string; timeoutSeconds: number },
  { instructions, facts, answer }: Question<Answer>,
) {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(answer);
  const messages = [
    { role: 'system', content: `${instructions}\nReply only with JSON of this shape: ${JSON.stringify(schema)}` },
    { role: 'user', content: facts },
  ];
  const request = { ...requestFor(model), path: '/chat/completions', timeoutMs: model.timeoutSeconds * 1000 };

  /** A server that does not know a format answers 400, and is then asked in the next plainer one, or in none. */
  async function complete([format, ...plainer]: object[]): Promise<Answer> {
    try {
      const body = { model: model.name, stream: false, messages, response_format: format };
      return (await fetchJson({ ...request, body }, completionOf(answer))).choices[0].message.content;
    } catch (error) {
      if (format && error instanceof OutsideError && error.status === 400) return complete(plainer);
      throw error;
    }
  }

  return complete([
    { type: 'json_schema', json_schema: { name: 'answer', strict: true, schema } },
    { type: 'json_object' },
  ]);
}
