import { AppError } from '#shared/errors.ts';
import type { Context } from '#server/context.ts';
import { inTransaction } from '#server/db/connection.ts';
import type { Services } from '#server/services.ts';
import { openIssues, readings } from './issues.ts';
import { runChecks } from './run-checks.ts';

/** Unlike the autonomous repairs, this changes records, so only a person sets it off. Gives how many remain wrong. */
export async function repairRecords(services: Services, context: Context, issueId: number) {
  const check = openIssues(services).find(({ issue }) => issue.id === issueId)?.check;
  if (!check) throw new AppError('not_found', { reason: 'monitoring.issues.gone' });
  const repair = check.damage?.repair;
  if (!repair) throw new AppError('conflict', { reason: 'monitoring.issues.noRepair' });

  inTransaction(context.db, () => repair(context));
  await runChecks(services, [check]);
  return readings(services).get(check.id)?.figures?.total ?? 0;
}
