import { payAccess } from '#shared/schemas/money/driver-pay.ts';
import type { Context } from '#server/context.ts';
import { storedValue } from '#server/db/stored-values.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { mayCall, type RouteAccess } from '#server/http/route.ts';

export const accessSetting = storedValue('driverPayAccess', payAccess.default({ isOpenToOffice: false }));

/** Spread it into each route that shows or closes pay. Rates and the setting itself stay the admin's. */
export const forThoseWhoSeePay = {
  permission: 'admin.manage',
  opensTo: {
    permission: 'billing.manage',
    setting: '`isOpenToOffice` of PUT /api/driver-pay/access',
    isOn: (db) => accessSetting.read(db).isOpenToOffice,
  },
} as const satisfies RouteAccess;

export const maySeeDriverPay = ({ db, actor }: Context) => mayCall(db, actor, forThoseWhoSeePay);

export function setAccess(context: Context, after: { isOpenToOffice: boolean }) {
  const before = accessSetting.read(context.db);
  if (before.isOpenToOffice === after.isOpenToOffice) return after;
  accessSetting.write(context.db, after);
  recordEvent(context, { entity: 'driver-pay', entityId: null, kind: 'access-changed', before, after });
  return after;
}
