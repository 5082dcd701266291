import { z } from 'zod';
import { callModel, ModelError, parseJson, type ModelAddress } from './call-model.ts';

export type Question<Answer> = { instructions: string; facts: string; answer: z.ZodType<Answer> };

const modelList = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });

const choice = z.object({ finish_reason: z.string().nullish(), message: z.object({ content: z.string() }) });
const completion = z.object({ choices: z.tuple([choice], z.unknown()) });

function expectShape<Value>(schema: z.ZodType<Value>, value: unknown) {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new ModelError('nonsense');
  return parsed.data;
}

export async function listModels(address: ModelAddress, signal: AbortSignal) {
  const { data } = expectShape(modelList, await callModel(address, '/models', signal));
  return (data ?? []).map(({ id }) => id);
}

/** Local models think aloud before the JSON, and put it in a code fence. */
function jsonIn(content: string) {
  const answer = content.split('</think>').at(-1) ?? '';
  return parseJson(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
}

/** Asks for an answer of the given shape. No temperature and no length cap are sent: servers disagree on both. */
export async function chat<Answer>(
  model: ModelAddress & { name: string },
  { instructions, facts, answer }: Question<Answer>,
  signal: AbortSignal,
) {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(answer);
  const messages = [
    { role: 'system', content: `${instructions}\nReply only with JSON of this shape: ${JSON.stringify(schema)}` },
    { role: 'user', content: facts },
  ];

  /** A server that does not know a format answers 400, and is then asked in the next plainer one, or in none. */
  async function complete([format, ...plainer]: object[]): Promise<unknown> {
    try {
      const body = { model: model.name, stream: false, messages, response_format: format };
      return await callModel(model, '/chat/completions', signal, body);
    } catch (error) {
      if (format && error instanceof ModelError && error.problem === 'badRequest') return complete(plainer);
      throw error;
    }
  }

  const reply = await complete([
    { type: 'json_schema', json_schema: { name: 'answer', strict: true, schema } },
    { type: 'json_object' },
  ]);
  const [{ finish_reason: finishReason, message }] = expectShape(completion, reply).choices;
  if (finishReason === 'length') throw new ModelError('nonsense');
  return expectShape(answer, jsonIn(message.content));
}
