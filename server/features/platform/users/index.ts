import { users } from '#server/db/schema/users.ts';
import type { Feature } from '#server/feature.ts';
import { userRoutes } from './routes.ts';

export { actForDriver, requireOwnWork } from './act-for-driver.ts';
export {
  findUser,
  findUserByPhone,
  isDriving,
  listDrivers,
  listUsers,
  requireUser,
  toUserRecord,
} from './find-users.ts';
export { forgetFailures, hashPassword, isRightPassword, throttled } from './passwords.ts';
export { createUser, setPassword, updateUser } from './save-user.ts';

export const usersFeature = {
  routes: userRoutes,
  tables: [{ table: users, isArchived: true }],
} satisfies Feature;
