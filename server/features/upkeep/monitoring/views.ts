import type { TFunction } from 'i18next';
import type { CheckRecord, Issue, MonitoringStatus } from '#shared/schemas/upkeep/monitoring.ts';
import { translate, translateKey } from '#shared/texts.ts';
import { wallTimeAt } from '#shared/values/dates.ts';
import { idle, type Check, type Reading } from '#server/checks.ts';
import { systemContext, type Services } from '#server/services.ts';
import { activeIssues, healthOf, modelNotes, readings, type FoundIssue } from './issues.ts';
import { lastMinutes, memoryMegabytes, RECENT_MINUTES } from './meter.ts';
import { savedState } from './saved-state.ts';

function measuredText(t: TFunction, { id }: Check, { note, figures }: Reading) {
  return translateKey(t, note ?? `monitoring.checks.${id}.measured`, figures);
}

export function showIssue(services: Services, t: TFunction, { check, reading, finding, issue }: FoundIssue): Issue {
  const modelNote = modelNotes(services).get(issue.id);
  return {
    id: issue.id,
    check: check.id,
    severity: finding.severity,
    category: check.category,
    title: t(`monitoring.checks.${check.id}.${reading.note === 'monitoring.couldNotRun' ? 'name' : 'title'}`),
    description: measuredText(t, check, reading),
    aiAnalysis: modelNote && modelNote.count === finding.count ? modelNote.text : null,
    suggestedFix: translate(t, finding.fix ?? `monitoring.checks.${check.id}.fix`),
    link: check.link,
    subjects: finding.subjects ?? [],
    detectedAt: issue.detectedAt,
    canRepair: check.damage?.repair !== undefined && finding.count !== undefined,
  };
}

export const showIssues = (services: Services, t: TFunction) =>
  activeIssues(services).map((found) => showIssue(services, t, found));

export function showChecks(services: Services, t: TFunction, checks = services.hooks.checks): CheckRecord[] {
  return checks.map((check) => {
    const latest = readings(services).get(check.id);
    const reading = latest ?? idle('notRun');
    const ifFound = savedState(services).issues[check.id]?.setAside ? 'set-aside' : 'problem';
    const otherwise = reading.isIdle ? 'idle' : 'ok';
    return {
      check: check.id,
      name: t(`monitoring.checks.${check.id}.name`),
      category: check.category,
      result: reading.finding ? ifFound : otherwise,
      measured: measuredText(t, check, reading),
      measuredAt: latest?.at.toISOString() ?? null,
    };
  });
}

export function showStatus(services: Services): MonitoringStatus {
  const issues = activeIssues(services);
  const { sum, max, averageMs } = lastMinutes(services, RECENT_MINUTES);
  return {
    health: healthOf(services),
    activeIssuesCount: issues.length,
    criticalIssues: issues.filter(({ finding }) => finding.severity === 'critical').length,
    latestMetrics: {
      memoryUsage: memoryMegabytes(),
      eventLoopDelayMs: max('longestDelayMs'),
      requests: sum('requests'),
      errors: sum('errors'),
      averageResponseMs: averageMs,
    },
  };
}

export const checkLine = (t: TFunction, { name, result, measured }: CheckRecord) =>
  `[${t(`monitoring.results.${result}`)}] ${name}. ${measured}`;

/** Plain text that names no customer and no driver, so that it can be passed on. */
export function showReport(services: Services, t: TFunction) {
  const { now, timeZone } = systemContext(services);
  const issues = showIssues(services, t).map(
    ({ severity, title, suggestedFix }) => `[${t(`monitoring.severities.${severity}`)}] ${title}. ${suggestedFix}`,
  );
  const lines = [
    t('monitoring.report.heading', { time: wallTimeAt(now, timeZone).replace('T', ' '), timeZone }),
    `${t('monitoring.tiles.health')}: ${t(`monitoring.health.${healthOf(services)}`)}`,
    '',
    t('monitoring.issues.title'),
    ...(issues.length > 0 ? issues : [t('monitoring.issues.none')]),
    '',
    t('monitoring.report.checks'),
    ...showChecks(services, t).map((check) => checkLine(t, check)),
  ];
  return { report: lines.join('\n'), timestamp: now.toISOString() };
}
