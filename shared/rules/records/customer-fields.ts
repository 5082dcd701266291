import { can, type Role } from '../../permissions.ts';

/** They decide what is owed and when, so they are billing's alone. */
const creditAndTax = new Set([
  'termsDays',
  'billingCycle',
  'invoiceBy',
  'creditLimit',
  'onHold',
  'taxExempt',
  'taxExemptReason',
  'taxIds',
]);

/** Billing fields that a dispatcher also hears on the phone. */
const toldByCallers = new Set(['defaultPaymentMethod', 'poRequired', 'billingEmails', 'language', 'poNumber']);

/** Whether a user may change this field of a customer or of a site. */
export function mayEditField(user: { role: Role }, field: string) {
  if (creditAndTax.has(field)) return can(user, 'billing.manage');
  return can(user, toldByCallers.has(field) ? 'customers.edit' : 'dispatch.write');
}
