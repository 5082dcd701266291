import { AppError } from '#shared/errors.ts';
import { idParams, okReply } from '#shared/schemas/fields.ts';
import {
  closePayInput,
  driverPay,
  payAccess,
  payAccessInput,
  payAdjustmentInput,
  payAdjustmentRecord,
  payDriver,
  payPeriod,
  payPeriodParams,
  payPeriodQuery,
  payrollIdInput,
  paySheet,
  paySheetParams,
  rateCardChanges,
  rateCardInput,
  rateCardRecord,
} from '#shared/schemas/money/driver-pay.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { accessSetting, forThoseWhoSeePay, setAccess } from './access.ts';
import { addAdjustment, removeAdjustment, requireAdjustment, showAdjustment } from './adjustments.ts';
import { closePeriod } from './close-period.ts';
import { findDriver, listDrivers, setPayrollId } from './drivers.ts';
import { proposedDays } from './open-period.ts';
import { payrollCsv } from './payroll-csv.ts';
import {
  addRateCard,
  changeRateCard,
  rateCardsOf,
  removeRateCard,
  requireRateCard,
  showRateCard,
} from './rate-cards.ts';
import { closedPeriods, readPeriod, withoutLines } from './show-periods.ts';

export const driverPayRoutes = [
  route({
    method: 'get',
    path: '/driver-pay',
    summary: "Drivers' pay: the rates, the drivers, the open period and the closed ones",
    ...forThoseWhoSeePay,
    reply: driverPay,
    handle: ({ context: { db } }) => ({
      ...accessSetting.read(db),
      drivers: listDrivers(db),
      rateCards: rateCardsOf(db).map(showRateCard),
      open: proposedDays(db) ?? null,
      closed: closedPeriods(db),
    }),
  }),
  route({
    method: 'put',
    path: '/driver-pay/access',
    summary: "Open drivers' pay to staff and office, or keep it to admins",
    permission: 'admin.manage',
    body: payAccessInput,
    reply: payAccess,
    changes: ['accounting'],
    edits: ({ context }) => accessSetting.read(context.db),
    handle: ({ context, body }) => setAccess(context, body),
  }),
  route({
    method: 'post',
    path: '/driver-pay/rates',
    summary: 'Add rates from a day on, for all drivers or one. What they change in closed periods goes into the next',
    permission: 'admin.manage',
    body: rateCardInput,
    reply: rateCardRecord,
    status: 201,
    changes: ['accounting'],
    handle: ({ context, body }) => showRateCard(addRateCard(context, body)),
  }),
  route({
    method: 'put',
    path: '/driver-pay/rates/:id',
    summary: 'Replace the day and all the rates of an entry that starts within the last year',
    permission: 'admin.manage',
    params: idParams,
    body: rateCardChanges,
    reply: rateCardRecord,
    changes: ['accounting'],
    edits: ({ context, params }) => showRateCard(requireRateCard(context.db, params.id)),
    handle: ({ context, params, body }) => showRateCard(changeRateCard(context, params.id, body)),
  }),
  route({
    method: 'delete',
    path: '/driver-pay/rates/:id',
    summary: 'Remove rates that start within the last year, so that those before them run on',
    permission: 'admin.manage',
    params: idParams,
    reply: okReply,
    changes: ['accounting'],
    edits: ({ context, params }) => showRateCard(requireRateCard(context.db, params.id)),
    handle({ context, params }) {
      removeRateCard(context, params.id);
      return success;
    },
  }),
  route({
    method: 'put',
    path: '/driver-pay/drivers/:id',
    summary: 'Set or clear the id that the payroll service knows a driver by',
    ...forThoseWhoSeePay,
    params: idParams,
    body: payrollIdInput,
    reply: payDriver,
    changes: ['accounting'],
    edits: ({ context, params }) => findDriver(context.db, params.id),
    handle: ({ context, params, body }) => setPayrollId(context, params.id, body.payrollId),
  }),
  route({
    method: 'post',
    path: '/driver-pay/adjustments',
    summary: "Add to a driver's pay or deduct from it, with a reason",
    ...forThoseWhoSeePay,
    body: payAdjustmentInput,
    reply: payAdjustmentRecord,
    status: 201,
    changes: ['accounting'],
    handle: ({ context, body }) => showAdjustment(addAdjustment(context, body)),
  }),
  route({
    method: 'delete',
    path: '/driver-pay/adjustments/:id',
    summary: 'Remove an adjustment that no closed period holds',
    ...forThoseWhoSeePay,
    params: idParams,
    reply: okReply,
    changes: ['accounting'],
    edits: ({ context, params }) => showAdjustment(requireAdjustment(context.db, params.id)),
    handle({ context, params }) {
      removeAdjustment(context, params.id);
      return success;
    },
  }),
  route({
    method: 'get',
    path: '/driver-pay/periods/:id',
    summary: "Each driver's gross pay in a closed period or, with the id `open`, in the open one",
    ...forThoseWhoSeePay,
    params: payPeriodParams,
    query: payPeriodQuery,
    reply: payPeriod,
    handle: ({ context, params, query }) => withoutLines(readPeriod(context.db, params.id, query.to)),
  }),
  route({
    method: 'get',
    path: '/driver-pay/periods/:id/drivers/:driverId',
    summary: "A driver's sheet for a period, line by line",
    ...forThoseWhoSeePay,
    params: paySheetParams,
    query: payPeriodQuery,
    reply: paySheet,
    handle({ context, params, query }) {
      const { sheets } = readPeriod(context.db, params.id, query.to);
      const sheet = sheets.find(({ driverId }) => driverId === params.driverId);
      if (!sheet) throw new AppError('not_found', { reason: 'driverPay.problems.noSheet' });
      return sheet;
    },
  }),
  route({
    method: 'post',
    path: '/driver-pay/periods',
    summary: 'Close the open period for good, if its figures are still those that were shown',
    ...forThoseWhoSeePay,
    body: closePayInput,
    reply: payPeriod,
    status: 201,
    changes: ['accounting'],
    handle: ({ context, body }) => withoutLines(readPeriod(context.db, closePeriod(context, body))),
  }),
  route({
    method: 'get',
    path: '/driver-pay/periods/:id/payroll.csv',
    summary: 'A closed period for the payroll service: one row for each driver, with their gross pay',
    ...forThoseWhoSeePay,
    params: idParams,
    reply: 'text/csv',
    perform: ({ context, params, t }) => payrollCsv(t, readPeriod(context.db, params.id)),
  }),
];
