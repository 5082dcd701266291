import { eq } from 'drizzle-orm';
import type { Request } from 'express';
import { AppError } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import { ON_BEHALF_HEADER } from '#shared/rules/dispatch/field-actions.ts';
import type { WorkStamp } from '#shared/schemas/work-stamp.ts';
import { asDriver, type Actor, type Context } from '#server/context.ts';
import { users } from '#server/db/schema/users.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { drivesOrDrove } from '#server/http/as-driver.ts';
import { systemContext, type Services } from '#server/services.ts';

/**
 * Lets the office send a rescue file's work as its driver, so that each key counts once. They may since have left or
 * moved to a desk, and the call has a driver's rights whatever theirs are now.
 */
export function actForDriver(services: Services, req: Request, user: Actor): Actor {
  const header = req.get(ON_BEHALF_HEADER);
  if (header === undefined) return user;
  if (!can(user, 'dispatch.write')) throw new AppError('not_allowed');

  const { db } = services;
  const id = Number(header) || 0;
  const driver = db.select().from(users).where(eq(users.id, id)).get();
  if (!driver || !drivesOrDrove(db, driver)) throw new AppError('user_not_found');

  // The job's timeline will name the driver alone.
  const context = { ...systemContext(services), actor: user };
  recordEvent(context, { entity: 'user', entityId: id, kind: 'acted-for', after: { path: req.path } });
  return asDriver(driver);
}

/** Under anyone else's session the answer is 401, so the phone keeps the work for its own driver. */
export function requireOwnWork({ actor }: Context, { recordedBy }: WorkStamp) {
  if (recordedBy && recordedBy !== actor.id) throw new AppError('not_signed_in');
}
