import { AppError } from '#shared/errors.ts';
import type { ApplyPlanInput } from '#shared/schemas/dispatch/planning.ts';
import type { Context } from '#server/context.ts';
import { moveStops } from '#server/features/dispatch/board/index.ts';
import { basisOf, driverIdsIn, readScope } from './scope.ts';

export function applyPlan(context: Context, { date, basis, moves }: ApplyPlanInput) {
  const scope = readScope(context, date, driverIdsIn(basis));
  if (scope.day.isPast) throw new AppError('conflict', { reason: 'planning.errors.pastDay' });
  if (basisOf(scope) !== basis) throw new AppError('conflict', { reason: 'planning.errors.changed' });
  moveStops(context, moves);
}
