import { startStandIn } from './stand-in.ts';

export const completion = (content, finishReason = 'stop') => ({
  body: { choices: [{ finish_reason: finishReason, message: { role: 'assistant', content } }] },
});

/** An OpenAI-compatible server. Replace `answer`, which is given the JSON of each question. */
export async function startModel() {
  const questions = [];
  const standIn = await startStandIn(({ path, body }) => {
    if (path === '/v1/models') return { body: { data: [{ id: 'sample-model' }] } };
    if (path !== '/v1/chat/completions') return { status: 404 };
    questions.push(JSON.parse(body));
    return model.answer(questions.at(-1));
  });
  const model = {
    ...standIn,
    questions,
    answer: (_question): object => completion('{"analysis":"Look at the paper first."}'),
  };
  return model;
}

export const connectModel = (company, model, fields = {}) =>
  company.admin.ok.patch('/api/settings', { model: { baseUrl: `${model.url}/v1/`, name: 'sample-model', ...fields } });
