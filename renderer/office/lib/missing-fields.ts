import type { FormErrors } from '@mantine/form';
import { t } from 'i18next';

/** A form's `invalid` option: a toast when something required was left blank. */
export function missingFieldsToast(problems: FormErrors) {
  const isAnyMissing = Object.values(problems).includes(t('validation.required'));
  return isAnyMissing ? { title: t('common.missingFields'), message: t('common.fillRequired') } : undefined;
}
