import pLimit from 'p-limit';
import { AppError } from '#shared/errors.ts';
import type { CheckId } from '#shared/schemas/upkeep/monitoring.ts';
import type { Check, Reading } from '#server/checks.ts';
import { oncePer } from '#server/once-per.ts';
import { systemContext, type Services } from '#server/services.ts';
import { activeIssues, readings, trackIssue } from './issues.ts';

/** Deep checks take turns, so that they never hold more than one core. */
export const deepQueue = oncePer((_services: Services) => pLimit(1));

const brokenChecks = oncePer((_services: Services) => new Set<CheckId>());

/** A check that cannot run is itself an issue: silence would read as health. */
async function measure(services: Services, check: Check): Promise<Reading> {
  const broken = brokenChecks(services);
  try {
    services.stopping.throwIfAborted();
    const reading = await check.measure(services, systemContext(services));
    broken.delete(check.id);
    return reading;
  } catch (error) {
    if (services.stopping.aborted) throw new AppError('unavailable');
    if (!broken.has(check.id)) services.log.error({ err: error, check: check.id }, 'A check could not run');
    broken.add(check.id);
    return { note: 'monitoring.couldNotRun', finding: { severity: 'high', fix: 'monitoring.couldNotRunFix' } };
  }
}

/** Leaves out the figures that move with every request, since each announcement causes requests. */
function outline(services: Services) {
  return activeIssues(services)
    .map(({ issue, finding }) => [issue.id, finding.severity, finding.subjects && finding.count])
    .join();
}

const announced = oncePer((_services: Services) => ({ outline: '' }));

export function announceChanges(services: Services) {
  const latest = outline(services);
  if (latest === announced(services).outline) return;
  announced(services).outline = latest;
  services.live.publish(['monitoring']);
}

/** Measures now, opens and clears issues to match, and tells open screens if that changed anything. */
export async function runChecks(services: Services, checks = services.hooks.checks.filter((check) => !check.isDeep)) {
  for (const check of checks) {
    const reading = await (check.isDeep ? deepQueue(services)(measure, services, check) : measure(services, check));
    readings(services).set(check.id, { ...reading, at: services.clock() });
    trackIssue(services, check.id, reading.finding);
  }
  announceChanges(services);
}
