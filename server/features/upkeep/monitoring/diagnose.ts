import type { TFunction } from 'i18next';
import {
  nonBlankLines,
  type AgentReply,
  type Diagnosis,
  type DiagnosisInput,
} from '#shared/schemas/upkeep/monitoring.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { Check } from '#server/checks.ts';
import type { Services } from '#server/services.ts';
import { askAboutSymptoms } from './consult-model.ts';
import { openIssues } from './issues.ts';
import { runChecks } from './run-checks.ts';
import { checkLine, showChecks, showIssue } from './views.ts';

/** Runs the checks of the category and those that the symptoms point to. With neither to go by, it runs them all. */
async function diagnoseByRules(services: Services, t: TFunction, { category, symptoms }: DiagnosisInput) {
  const lines = symptoms.map(nameKey);
  const isPointedTo = (check: Check) => lines.some((line) => check.symptoms.test(line));
  const fitting = services.hooks.checks.filter((check) => check.category === category || isPointedTo(check));
  const checks = fitting.length > 0 ? fitting : services.hooks.checks;
  await runChecks(services, checks);

  const found = openIssues(services).filter(({ check }) => checks.includes(check));
  const issues = found.map((each) => showIssue(services, t, each));
  const explained = lines.filter((line) => found.some(({ check }) => check.symptoms.test(line)));
  const minutes = found.reduce((total, { check }) => total + check.minutesToFix, 0);
  const hasFindings = issues.length > 0;
  return {
    diagnosis: hasFindings
      ? issues.map(({ title, description }) => `${title}. ${description}`).join('\n')
      : t('monitoring.diagnosis.noFinding'),
    confidence: explained.length / lines.length,
    recommendedActions: hasFindings
      ? [...new Set(issues.map(({ suggestedFix }) => suggestedFix))]
      : [t('monitoring.diagnosis.noFindingAction')],
    priority: issues[0]?.severity ?? 'low',
    estimatedResolutionTime: hasFindings
      ? t('monitoring.diagnosis.minutes', { minutes })
      : t('monitoring.diagnosis.nothingToFix'),
    checks: showChecks(services, t, checks),
  };
}

export async function diagnose(services: Services, t: TFunction, input: DiagnosisInput): Promise<Diagnosis> {
  const byRules = await diagnoseByRules(services, t, input);
  const { answer, ...authorship } = await askAboutSymptoms(services, t, input.symptoms, byRules.checks);
  const measurements = byRules.checks.map((check) => checkLine(t, check)).join('\n');
  return { ...byRules, ...authorship, aiAnalysis: answer?.analysis ?? measurements };
}

export async function askAgent(services: Services, t: TFunction, message: string): Promise<AgentReply> {
  const result = await diagnose(services, t, { category: 'general', symptoms: nonBlankLines(message) });
  const { source, fallback, confidence } = result;
  return {
    source,
    fallback,
    confidence,
    solution: result.recommendedActions.join('\n'),
    agentResponse: source === 'model' ? result.aiAnalysis : result.diagnosis,
  };
}
