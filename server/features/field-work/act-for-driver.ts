import { and, eq } from 'drizzle-orm';
import type { Request } from 'express';
import { AppError } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import { ON_BEHALF_HEADER } from '#shared/rules/field-actions.ts';
import type { Actor } from '#server/context.ts';
import { users } from '#server/db/schema/users.ts';
import type { Services } from '#server/services.ts';

/** Lets the office send a rescue file's work as its driver, even one who has since left, so that each key counts once. */
export function actForDriver({ db, log }: Services, req: Request, user: Actor): Actor {
  const driverId = req.get(ON_BEHALF_HEADER);
  if (driverId === undefined) return user;
  if (!can(user, 'dispatch.write')) throw new AppError('not_allowed');

  const driver = db
    .select({ id: users.id, name: users.name, role: users.role })
    .from(users)
    .where(and(eq(users.id, Number(driverId) || 0), eq(users.role, 'driver')))
    .get();
  if (!driver) throw new AppError('user_not_found');
  log.info({ userId: user.id, driverId: driver.id, path: req.path }, "A driver's work was sent from a rescue file");
  return driver;
}
