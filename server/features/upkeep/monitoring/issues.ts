import { severities, type CheckId, type Severity } from '#shared/schemas/upkeep/monitoring.ts';
import { DAY_MS } from '#shared/values/durations.ts';
import type { Finding, Reading } from '#server/checks.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { markChanged, savedState, type OpenIssue } from './saved-state.ts';

/** The latest reading of each check since the server started. */
export const readings = oncePer((_services: Services) => new Map<CheckId, Reading & { at: Date }>());

/** The model's notes, by issue. One is shown only while the count that it was written about holds. */
export const modelNotes = oncePer((_services: Services) => new Map<number, { text: string; count?: number }>());

const SET_ASIDE_FOR_MS = 7 * DAY_MS;

const rank = (severity: Severity) => severities.indexOf(severity);

function shouldReopen(then: NonNullable<OpenIssue['setAside']>, { severity, count = 0 }: Finding, now: Date) {
  const isWorse = count > then.count || rank(severity) < rank(then.severity);
  return isWorse || Math.abs(now.getTime() - Date.parse(then.at)) > SET_ASIDE_FOR_MS;
}

/** A check has one issue for as long as it has a finding. */
export function trackIssue(services: Services, check: CheckId, finding: Reading['finding']) {
  const state = savedState(services);
  const issue = state.issues[check];
  const now = services.clock();

  if (finding && !issue) {
    state.issues[check] = { id: ++state.lastIssueId, detectedAt: now.toISOString() };
    services.log.warn({ check, severity: finding.severity }, 'Monitoring found an issue');
  } else if (!finding && issue) {
    delete state.issues[check];
    modelNotes(services).delete(issue.id);
    services.log.info({ check }, 'A monitoring issue cleared');
  } else if (finding && issue?.setAside) {
    if (shouldReopen(issue.setAside, finding, now)) delete issue.setAside;
    // Follow the count down, so that the next new case is noticed.
    else issue.setAside.count = finding.count ?? 0;
  } else return;
  markChanged(services);
}

/** Worst first, with those that an admin has set aside. */
export function openIssues(services: Services) {
  return services.hooks.checks
    .flatMap((check) => {
      const reading = readings(services).get(check.id);
      const issue = savedState(services).issues[check.id];
      return reading?.finding && issue ? [{ check, reading, finding: reading.finding, issue }] : [];
    })
    .toSorted((first, second) => rank(first.finding.severity) - rank(second.finding.severity));
}
export type FoundIssue = ReturnType<typeof openIssues>[number];

export const activeIssues = (services: Services) => openIssues(services).filter(({ issue }) => !issue.setAside);

export function healthOf(services: Services) {
  const worst = activeIssues(services)[0]?.finding.severity ?? 'low';
  return ({ critical: 'critical', high: 'warning', medium: 'warning', low: 'healthy' } as const)[worst];
}
