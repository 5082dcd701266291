import { NativeSelect, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { methodOptions, referenceLabel } from './payment-words.ts';

type MoneyFieldsProps = {
  form: {
    values: { method: string; date?: string };
    getInputProps(field: string): Pick<GetInputPropsReturnType, 'value' | 'error' | 'onChange'>;
  };
  hasFocus: boolean;
};

/** Cells of a grid: how much, how, under which number and, where the form has a date, when. */
export function MoneyFields({ form, hasFocus }: MoneyFieldsProps) {
  const { t } = useTranslation();
  const { method, date } = form.values;
  return (
    <>
      <MoneyInput
        name="amount"
        label={t('payments.fields.amount')}
        required
        autoFocus={hasFocus}
        data-autofocus={hasFocus || undefined}
        {...form.getInputProps('amount')}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <NativeSelect label={t('payments.fields.method')} data={methodOptions(t)} {...form.getInputProps('method')} />
      <TextInput label={referenceLabel(t, method)} autoComplete="off" {...form.getInputProps('reference')} />
      {date !== undefined && (
        <TextInput type="date" max="2099-12-31" label={t('payments.fields.date')} {...form.getInputProps('date')} />
      )}
    </>
  );
}

export function focusField(form: { formProps: { ref: RefObject<HTMLFormElement | null> } }, name: 'payer' | 'amount') {
  form.formProps.ref.current?.querySelector<HTMLElement>(`[name="${name}"]`)?.focus();
}
