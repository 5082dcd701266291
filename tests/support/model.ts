import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const completion = (content, finishReason = 'stop') => ({
  body: { choices: [{ finish_reason: finishReason, message: { role: 'assistant', content } }] },
});

/** An OpenAI-compatible server on loopback. `answer` turns a request into `{ status, headers, body }`, or nothing to hang. */
export async function startModel() {
  const server = createServer((req, res) => {
    void text(req).then((sent) => {
      const request = { path: req.url, key: req.headers.authorization, sent, body: sent && JSON.parse(sent) };
      model.requests.push(request);
      const reply = req.url === '/v1/models' ? { body: { data: [{ id: 'sample-model' }] } } : model.answer(request);
      if (reply) res.writeHead(reply.status ?? 200, reply.headers).end(JSON.stringify(reply.body));
      return undefined;
    });
  });

  const model = {
    port: 0,
    requests: [],
    answer: (_request): object | undefined => completion('{"analysis":"Look at the paper first."}'),
    baseUrl: () => `http://127.0.0.1:${model.port}/v1`,
    async switchOn() {
      await once(server.listen(model.port, '127.0.0.1'), 'listening');
      model.port = Object(server.address()).port;
    },
    switchOff: () => new Promise<void>((resolve) => server.close(() => resolve()).closeAllConnections()),
    [Symbol.asyncDispose]: () => model.switchOff(),
  };
  await model.switchOn();
  return model;
}

export const connectModel = (company, model, fields = {}) =>
  company.admin.ok.patch('/api/settings', {
    model: { baseUrl: `${model.baseUrl()}/`, name: 'sample-model', ...fields },
  });
