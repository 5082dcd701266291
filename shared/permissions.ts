export const roles = ['admin', 'staff', 'dispatcher', 'office', 'driver'] as const;
export type Role = (typeof roles)[number];

/** The one table behind the server's routes, the route guard and the menus. */
const permissionTable = {
  /** One's own session and the live stream. */
  signedIn: roles,
  /** Jobs and their photos. A driver gets only their own. */
  'jobs.read': roles,
  /** The dashboard, customers, receipts and prices. */
  'desk.read': ['admin', 'staff', 'dispatcher', 'office'],
  /** Create and edit jobs, customers, sites, inventory and dump sites; settle conflicts. */
  'dispatch.write': ['admin', 'staff', 'dispatcher'],
  /** Some of a customer's or site's fields: `mayEditField` says which. */
  'customers.edit': ['admin', 'staff', 'dispatcher', 'office'],
  /** Book for a customer who is on hold. */
  'holds.override': ['admin', 'staff'],
  'weights.correct': ['admin', 'staff', 'dispatcher', 'office'],
  /** Start, photograph and complete. A driver works only their own jobs. */
  'jobs.work': ['admin', 'staff', 'dispatcher', 'driver'],
  /** Take money for a job that is not billed yet. */
  'prepayments.take': ['admin', 'staff', 'dispatcher', 'office'],
  /** Reconciliation, charges, history, the books, dump records and rates, notes, reports and billing exports. */
  'billing.manage': ['admin', 'staff', 'office'],
  /** Deleting and merging customers, bulk delete, imports, users, tracking, monitoring, settings, prices, backups. */
  'admin.manage': ['admin'],
} as const satisfies Record<string, readonly Role[]>;

export type Permission = keyof typeof permissionTable;

export function rolesWith(permission: Permission): readonly Role[] {
  return permissionTable[permission];
}

export function can(user: { role: Role }, permission: Permission) {
  return rolesWith(permission).includes(user.role);
}

/** Has stops: a driver, or a desk user who is marked "also drives". It says nothing of rights. */
export const drives = (user: { role: Role; alsoDrives?: boolean }) =>
  user.role === 'driver' || user.alsoDrives === true;
