import { Checkbox, NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { mayEditField } from '#shared/rules/records/customer-fields.ts';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { languages } from '#shared/texts.ts';
import { billingCycles, invoiceGroupings } from '#shared/values/account-kinds.ts';
import { paymentMethods } from '#shared/values/job-kinds.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { useBooks } from '#office/features/money/books/index.ts';
import { useTaxes } from '#office/features/records/taxes/index.ts';
import { useSession } from '#office/lib/session.ts';
import { useAccountForm } from './use-account-form.ts';

const valuesOf = (customer: Customer) => ({
  defaultPaymentMethod: customer.defaultPaymentMethod ?? '',
  termsDays: String(customer.termsDays ?? ''),
  billingEmails: customer.billingEmails ?? '',
  language: customer.language ?? '',
  billingCycle: customer.billingCycle,
  invoiceBy: customer.invoiceBy,
  creditLimit: customer.creditLimit ?? '',
  poRequired: customer.poRequired,
  taxExempt: customer.taxExempt,
  taxExemptReason: customer.taxExemptReason ?? '',
  onHold: customer.onHold,
});
type Field = keyof ReturnType<typeof valuesOf>;

export function BillingDialog({ customer, onClose }: { customer: Customer; onClose: () => void }) {
  const { t } = useTranslation();
  const { user } = useSession();
  const hasTaxes = Boolean(useTaxes().data?.length);
  const books = useBooks();
  const unset = { value: '', label: t('customers.billing.unset') };
  const methodOptions = [
    unset,
    ...paymentMethods.map((value) => ({ value, label: t(`common.paymentMethods.${value}`) })),
  ];
  const languageOptions = [
    unset,
    ...languages.map((value) => ({ value, label: t(`customers.billing.languages.${value}`) })),
  ];
  const cycleOptions = billingCycles.map((value) => ({ value, label: t(`customers.billing.cycles.${value}`) }));
  const groupingOptions = invoiceGroupings.map((value) => ({
    value,
    label: t(`customers.billing.groupings.${value}`),
  }));
  const form = useAccountForm(customer, {
    valuesOf,
    valueText: (_field, code) =>
      [...methodOptions, ...languageOptions, ...cycleOptions, ...groupingOptions].find(({ value }) => value === code)
        ?.label ?? code,
    onSuccess: onClose,
  });

  const field = (name: Field, type?: 'checkbox') => ({
    label: t(`customers.billing.${name}`),
    disabled: !mayEditField(user, name),
    ...form.getInputProps(name, { type }),
  });

  return (
    <FormDialog form={form} title={t('customers.billing.edit')} submitLabel={t('common.save')} onClose={onClose}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
        <NativeSelect data={methodOptions} data-autofocus {...field('defaultPaymentMethod')} />
        <TextInput
          inputMode="numeric"
          autoComplete="off"
          placeholder={books.isInUse ? t('customers.billing.usualTerms', { days: books.termsDays }) : undefined}
          {...field('termsDays')}
          label={t('customers.billing.daysToPay')}
        />
        <TextInput inputMode="email" autoComplete="off" {...field('billingEmails')} />
        <NativeSelect data={languageOptions} {...field('language')} />
        {books.isInUse && (
          <>
            <NativeSelect data={cycleOptions} {...field('billingCycle')} />
            <NativeSelect data={groupingOptions} {...field('invoiceBy')} />
            <MoneyInput
              placeholder={t('customers.billing.noLimit')}
              description={t('customers.billing.limitHint')}
              {...field('creditLimit')}
            />
          </>
        )}
      </SimpleGrid>
      <Checkbox mt={4} description={t('customers.billing.poHint')} {...field('poRequired', 'checkbox')} />
      {(hasTaxes || customer.taxExempt) && (
        <Checkbox description={t('customers.billing.exemptHint')} {...field('taxExempt', 'checkbox')} />
      )}
      {form.values.taxExempt && <TextInput ms={32} autoComplete="off" {...field('taxExemptReason')} />}
      <Checkbox description={t('customers.billing.holdHint')} {...field('onHold', 'checkbox')} />
      {!mayEditField(user, 'onHold') && (
        <Text size="xs" c="dimmed">
          {t('customers.billing.officeOnly')}
        </Text>
      )}
    </FormDialog>
  );
}
