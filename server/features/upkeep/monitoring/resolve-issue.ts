import { AppError } from '#shared/errors.ts';
import type { Services } from '#server/services.ts';
import { openIssues } from './issues.ts';
import { announceChanges, runChecks } from './run-checks.ts';
import { markChanged, saveState } from './saved-state.ts';

/** Checks again. A cause that remains is set aside until it gets worse, unless it is critical. */
export async function resolveIssue(services: Services, id: number) {
  const find = () => openIssues(services).find(({ issue }) => issue.id === id);
  const check = find()?.check;
  if (!check) throw new AppError('not_found', { reason: 'monitoring.issues.gone' });

  await check.onResolve?.(services);
  await runChecks(services, [check]);
  const remaining = find();
  if (!remaining) return 'cleared';

  const { severity, count = 0 } = remaining.finding;
  if (severity === 'critical') throw new AppError('conflict', { reason: 'monitoring.issues.stillCritical' });
  remaining.issue.setAside = { at: services.clock().toISOString(), severity, count };
  markChanged(services);
  await saveState(services);
  announceChanges(services);
  return 'set-aside';
}
