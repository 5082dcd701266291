import type { AutonomousStatus, RepairName, RepairRecord } from '#shared/schemas/upkeep/monitoring.ts';
import { HOUR_MS } from '#shared/values/durations.ts';
import { readSettings } from '#server/db/settings.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { openIssues, readings } from './issues.ts';
import { runChecks } from './run-checks.ts';
import { markChanged, savedState, saveState } from './saved-state.ts';

const KEPT_ACTIONS = 50;

const underWay = oncePer((_services: Services) => new Set<RepairName>());

const isActive = ({ db, stopping }: Services) => !stopping.aborted && readSettings(db).monitoring.autonomous;

export function autonomousStatusOf(services: Services): AutonomousStatus {
  const { total, succeeded, recent } = savedState(services).repairs;
  return {
    active: isActive(services),
    totalActions: total,
    successRate: total > 0 ? succeeded / total : 0,
    recentActions: recent,
  };
}

const issuesFor = (services: Services, name: RepairName) =>
  openIssues(services).filter(({ finding }) => finding.repair?.name === name);

function wasTriedLately(services: Services, name: RepairName) {
  const last = savedState(services).repairs.recent.find(({ repair }) => repair === name);
  return last !== undefined && Math.abs(services.clock().getTime() - Date.parse(last.at)) < HOUR_MS;
}

async function attempt(services: Services, name: RepairName): Promise<RepairRecord> {
  const issues = issuesFor(services, name);
  const checks = issues.map(({ check }) => check);
  try {
    await issues[0]?.finding.repair?.run();
  } catch (error) {
    services.log.warn({ err: error, repair: name }, 'A repair failed');
  }
  await runChecks(services, checks);
  const succeeded = checks.every(({ id }) => !readings(services).get(id)?.finding);
  return { repair: name, at: services.clock().toISOString(), succeeded };
}

async function logAction(services: Services, action: RepairRecord) {
  const { repairs } = savedState(services);
  repairs.total++;
  if (action.succeeded) repairs.succeeded++;
  repairs.recent = [action, ...repairs.recent].slice(0, KEPT_ACTIONS);
  services.log.info(action, 'Autonomous mode ran a repair');
  markChanged(services);
  await saveState(services);
  services.live.publish(['monitoring']);
}

/** Runs the repairs that the open issues offer, while autonomous mode is on. Unasked, each runs once an hour at most. */
export async function runRepairs(services: Services, { isAsked }: { isAsked: boolean }) {
  const offered = new Set(openIssues(services).flatMap(({ finding }) => finding.repair?.name ?? []));
  const running = underWay(services);
  const actions: RepairRecord[] = [];
  for (const name of offered) {
    const isNeeded = !running.has(name) && issuesFor(services, name).length > 0;
    if (!isActive(services) || !isNeeded || (!isAsked && wasTriedLately(services, name))) continue;

    running.add(name);
    const action = await attempt(services, name).finally(() => running.delete(name));
    await logAction(services, action);
    actions.push(action);
  }
  return actions;
}
