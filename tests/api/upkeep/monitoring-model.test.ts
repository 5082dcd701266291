import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { completion, connectModel, startModel } from '#tests/support/model.ts';
import { breakBackups, issueOf } from '#tests/support/monitoring.ts';
import { bookJob } from '#tests/support/records.ts';

const KEY = 'made-up-model-key';

let company, admin, model;
beforeAll(async () => {
  company = await startTestCompany();
  admin = company.admin;
});
afterAll(() => company.close());
beforeEach(async () => {
  model = await startModel();
  await connectModel(company, model, { apiKey: KEY, timeoutSeconds: 90 });
});
afterEach(() => model.close());

const analyze = () => admin.ok.post('/api/diagnostics/analyze', { symptoms: ['Receipts do not print'] });
const askAgent = () => admin.ok.post('/api/monitoring/autonomous/communicate', { issue: 'No receipt' });

test('the model writes the analysis, and the rules still make the diagnosis', async () => {
  expect(await analyze()).toMatchObject({
    source: 'model',
    aiAnalysis: 'Look at the paper first.',
    diagnosis: 'The checks that were run found nothing wrong.',
  });
  const [body] = model.questions;
  expect(model.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(Object.keys(body)).toEqual(['model', 'stream', 'messages', 'response_format']);
  expect(body.response_format.json_schema.schema).toMatchObject({
    required: ['analysis'],
    additionalProperties: false,
  });
  expect(body.messages[1].content).toMatch(/Receipt printer[^]*Receipts do not print/);
  expect(await askAgent()).toMatchObject({ source: 'model', agentResponse: 'Look at the paper first.' });
});

test('a plainer server is asked in plainer formats, and its thinking and fences are dropped', async () => {
  model.answer = (body) =>
    body.response_format ? { status: 400 } : completion('<think>{hmm}</think>\n```json\n{"analysis":"Fine."}\n```');
  expect(await analyze()).toMatchObject({ source: 'model', aiAnalysis: 'Fine.' });
  expect(model.questions.map((body) => body.response_format?.type)).toEqual(['json_schema', 'json_object', undefined]);
});

test.each([
  { fault: 'answers in prose', reply: completion('Have you tried turning it off?'), says: 'could not be understood' },
  { fault: 'answers in another shape', reply: completion('{"analysis":" "}'), says: 'could not be understood' },
  { fault: 'declines', reply: completion(null), says: 'could not be understood' },
  { fault: 'is cut off', reply: completion('{"analysis":"So"}', 'length'), says: 'could not be understood' },
  {
    fault: 'rambles',
    reply: completion(`{"analysis":"${'a'.repeat(20_000)}"}`),
    says: 'could not be understood',
  },
  { fault: 'refuses the key', reply: { status: 401, body: { error: { message: KEY } } }, says: 'refused the API key' },
  { fault: 'lacks the model', reply: { status: 404 }, says: 'does not know that model' },
  { fault: 'refuses every format', reply: { status: 400 }, says: 'refused the request' },
  { fault: 'is overloaded', reply: { status: 503 }, says: 'busy or failing' },
  { fault: 'redirects', reply: { status: 307, headers: { Location: '/v1/models' } }, says: 'busy or failing' },
  { fault: 'is slow', reply: undefined, says: 'did not answer in time' },
])('when the model $fault, the rules answer and say why', async ({ reply, says }) => {
  model.answer = () => reply;
  if (!reply) {
    model.hang('/v1/chat/completions');
    await connectModel(company, model, { timeoutSeconds: 1 });
  }
  const result = await analyze();
  expect(result).toMatchObject({
    source: 'rules',
    fallback: expect.stringContaining(says),
    aiAnalysis: expect.stringContaining('Receipt printer'),
  });
  expect(JSON.stringify(result)).not.toContain(KEY);
});

test('a model that is down is an issue until it answers, or is taken out of use', async () => {
  await model.close();
  expect(await askAgent()).toMatchObject({ source: 'rules', fallback: expect.stringContaining('cannot be reached') });
  expect(await issueOf(company, 'model')).toMatchObject({ link: '/settings/model' });

  model = await startModel();
  await connectModel(company, model);
  expect(await admin.ok.post('/api/monitoring/model/test')).toEqual({ models: ['sample-model'] });
  expect(await issueOf(company, 'model')).toBeUndefined();

  await model.close();
  expect((await admin.post('/api/monitoring/model/test')).status).toBe(502);
  await admin.ok.patch('/api/settings', { model: { baseUrl: '' } });
  expect(await issueOf(company, 'model')).toBeUndefined();
  expect(await askAgent()).toMatchObject({ source: 'rules', fallback: null });
});

test('the enhanced check gets a note on each issue, and no name, address, folder or key goes out', async () => {
  const driver = await company.signIn('driver');
  const overdue = { scheduledDate: '2020-01-06', assignedDriverId: driver.id };
  await bookJob(admin, overdue);
  await breakBackups(company);
  await admin.ok.get('/api/monitoring/issues');
  expect(model.requests).toEqual([]);

  model.answer = (body) => {
    const keys = body.response_format.json_schema.schema.required;
    return completion(JSON.stringify(Object.fromEntries(keys.map((key) => [key, `About ${key}.`]))));
  };
  await admin.ok.post('/api/diagnostics/analyze', { symptoms: ['Something is off'] });
  expect((await admin.ok.post('/api/monitoring/autonomous/enhanced-check')).source).toBe('model');
  expect(await issueOf(company, 'overdueJobs')).toMatchObject({ aiAnalysis: 'About overdueJobs.' });
  expect(model.requests).toHaveLength(2);
  for (const { body: sent } of model.requests) {
    expect(sent).toMatch(/localBackup: \[Problem][^]*silentPhones: \[Problem]/);
    for (const secret of ['Sample Roofing', 'Oak St', driver.name, 'hauldesk-test-', KEY])
      expect(sent).not.toContain(secret);
  }

  await bookJob(admin, overdue);
  expect(await issueOf(company, 'overdueJobs')).toMatchObject({ aiAnalysis: null });
});
