import type { TFunction } from 'i18next';
import { z } from 'zod';
import { AppError } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import type { Authorship, CheckRecord } from '#shared/schemas/upkeep/monitoring.ts';
import { readSettings } from '#server/db/settings.ts';
import { callOutside, failingCalls } from '#server/integrations/call-outside.ts';
import { OutsideError } from '#server/integrations/fetch-json.ts';
import { chat, listModels, type Question } from '#server/integrations/model.ts';
import type { Services } from '#server/services.ts';
import { activeIssues, modelNotes } from './issues.ts';
import { checkLine, showChecks } from './views.ts';

// A local model on an ordinary PC reads about 4,000 tokens.
const MAX_WORDS_CHARACTERS = 3000;

const ROLE = `You help the owner of a small dumpster-hauling company, who is no IT person, look after Hauldesk, the
software on the office PC. Use only the check results you are given and invent no figures. Say so when they show no
cause. Write a few plain sentences without Markdown.`;

const sentences = z
  .string()
  .trim()
  .refine((text) => text !== '' && text.length <= limits.noteLength);

function problemKey({ problem, status }: OutsideError) {
  if (status === 400) return 'monitoring.model.problems.badRequest';
  if (status === 404) return 'monitoring.model.problems.notFound';
  return `monitoring.model.problems.${problem === 'throttled' ? 'failed' : problem}` as const;
}

export async function testModel(services: Services) {
  const { baseUrl, apiKey } = readSettings(services.db).model;
  if (!baseUrl) throw new AppError('not_configured', { reason: 'monitoring.model.notSetUp' });
  const models = await callOutside(
    services,
    'model',
    () => listModels({ baseUrl, apiKey, stopping: services.stopping }),
    'list',
  );
  if (models instanceof OutsideError) throw new AppError('service_failed', { reason: problemKey(models) });
  return { models };
}

/** Makes again whichever call failed. The question holds nothing of the company's. */
export async function retryModel(services: Services) {
  const { baseUrl, ...model } = readSettings(services.db).model;
  if (!baseUrl) return;
  const account = { ...model, baseUrl, stopping: services.stopping };
  const question = { instructions: 'Say hello.', facts: 'This is a test.', answer: z.object({ analysis: sentences }) };
  for (const kind of failingCalls(services, 'model')) {
    const call = () => (kind === 'list' ? listModels(account) : chat(account, question));
    await callOutside<unknown>(services, 'model', call, kind);
  }
}

async function consult<Answer>(
  services: Services,
  t: TFunction,
  question: Question<Answer>,
): Promise<Authorship & { answer?: Answer }> {
  const { baseUrl, ...model } = readSettings(services.db).model;
  if (!baseUrl) return { source: 'rules', fallback: null };

  const instructions = `${ROLE}\n${question.instructions}\n${t('monitoring.model.answerLanguage')}`;
  const answer = await callOutside(services, 'model', () =>
    chat({ ...model, baseUrl, stopping: services.stopping }, { ...question, instructions }),
  );
  if (services.stopping.aborted) throw new AppError('unavailable');
  if (!(answer instanceof OutsideError)) return { source: 'model', fallback: null, answer };
  const problem = t(problemKey(answer));
  return { source: 'rules', fallback: t('monitoring.model.fellBack', { problem }) };
}

// Check records and the admin's words are all that ever goes out. An issue would carry names and folders.
const resultsOf = (t: TFunction, checks: CheckRecord[]) =>
  checks.map((check) => `${check.check}: ${checkLine(t, check)}`).join('\n');

export function askAboutSymptoms(services: Services, t: TFunction, symptoms: string[], checks: CheckRecord[]) {
  const words = symptoms.join('\n').slice(0, MAX_WORDS_CHARACTERS);
  return consult(services, t, {
    instructions: 'Say what most likely causes what the owner describes, and what to do first.',
    facts: `Check results:\n${resultsOf(t, checks)}\n\nThe owner writes:\n${words}`,
    answer: z.object({ analysis: sentences }),
  });
}

/** Has the model write a note on each active issue. */
export async function annotateIssues(services: Services, t: TFunction): Promise<Authorship> {
  const issues = activeIssues(services);
  if (issues.length === 0) return { source: 'rules', fallback: null };

  const checks = showChecks(
    services,
    t,
    issues.map(({ check }) => check),
  );
  const { answer, ...authorship } = await consult(services, t, {
    instructions: 'For each check, say in one or two sentences why it matters and what to do first.',
    facts: `Check results:\n${resultsOf(t, checks)}`,
    answer: z.object(Object.fromEntries(checks.map(({ check }) => [check, sentences]))),
  });
  for (const { check, issue, finding } of issues) {
    const text = answer?.[check.id];
    if (text) modelNotes(services).set(issue.id, { text, count: finding.count });
  }
  return authorship;
}
