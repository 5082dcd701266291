// One sign-in serves the desk and the truck. What comes from the truck has a driver's rights, whatever the user's role.
import { eq } from 'drizzle-orm';
import type { Request } from 'express';
import { can, drives, type Permission } from '#shared/permissions.ts';
import { AS_DRIVER_HEADER } from '#shared/rules/dispatch/field-actions.ts';
import { asDriver, type Actor } from '../context.ts';
import type { Db } from '../db/connection.ts';
import { hasRow } from '../db/has-row.ts';
import { jobAssignments } from '../db/schema/jobs.ts';

/** One who has stopped driving may still have work on their phone. */
export const drivesOrDrove = (db: Db, user: Actor) =>
  drives(user) || hasRow(db, jobAssignments, eq(jobAssignments.driverId, user.id));

/** The user with the rights that this call has. */
export function callerOf(db: Db, req: Request, user: Actor, permission: Permission) {
  const worksAnyJob = can(user, 'jobs.work');
  if (req.get(AS_DRIVER_HEADER)) return worksAnyJob || drivesOrDrove(db, user) ? asDriver(user) : user;
  return permission === 'jobs.work' && !worksAnyJob && user.alsoDrives ? asDriver(user) : user;
}

/** A 1.0.0 app sends no header. Its work is known by `recordedBy`, once the body has been read. */
export const authorOf = (req: Request, caller: Actor) =>
  caller.alsoDrives && req.body?.recordedBy ? asDriver(caller) : caller;
