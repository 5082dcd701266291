import type { FormErrors } from '@mantine/form';
import type { TFunction } from 'i18next';
import { isBareZip } from '#shared/rules/records/zip-code.ts';
import { needsSize } from '#shared/values/job-kinds.ts';
import { readTimeOrWindow } from '#shared/values/time-window.ts';
import type { JobValues } from './job-values.ts';
import type { Account } from './use-account.ts';

/** What the schema cannot see, since it depends on other fields. The server checks the same. */
export function jobProblems(
  values: JobValues,
  account: Account,
  t: TFunction,
  { mayLackSize = false } = {},
): FormErrors {
  const { type, isRecurring } = values;
  const required = t('validation.required');
  const isForCustomer = type !== 'inspection';
  const lacksCustomer = values.customerId === null && (isForCustomer || values.customerName !== '');
  const timeProblem = readTimeOrWindow(values.time).problem;
  return {
    customerId: lacksCustomer && (values.customerName ? t('jobs.form.chooseCustomer') : required),
    serviceAddress: isForCustomer && !values.serviceAddress.trim() && required,
    dumpsterSize: needsSize(type) && !mayLackSize && !values.dumpsterSize && required,
    time: timeProblem && t(timeProblem),
    overrideReason: account.hold && account.mayOverrideHold && !values.overrideReason.trim() && required,
    customRecurringDays:
      isRecurring && values.recurringFrequency === 'custom' && !values.customRecurringDays && required,
  };
}

/** What a quote can do without, and a booking should not. The server takes both. */
export function newJobProblems(values: JobValues, { needsPo, poNumber }: Account, t: TFunction): FormErrors {
  return {
    ...(isBareZip(values.serviceAddress) && { serviceAddress: t('jobs.form.streetNeeded') }),
    poNumber: needsPo && !poNumber.trim() && !values.isPoLeftForLater && t('jobs.form.poMissing'),
  };
}
