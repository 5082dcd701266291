import { SimpleGrid, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { useTranslation } from 'react-i18next';
import { AddressInput } from '#office/components/forms/address-input.tsx';
import { PhoneInput } from '#office/components/forms/phone-input.tsx';
import type { CustomerValues } from './customer-values.ts';

export function CustomerFields({ field }: { field: (name: keyof CustomerValues) => GetInputPropsReturnType }) {
  const { t } = useTranslation();
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
      <TextInput label={t('customers.name')} required data-autofocus autoComplete="off" {...field('name')} />
      <PhoneInput label={t('customers.phone')} required {...field('phone')} />
      <AddressInput label={t('customers.billingAddress')} required {...field('billingAddress')} />
      <TextInput label={t('customers.email')} inputMode="email" autoComplete="off" {...field('email')} />
    </SimpleGrid>
  );
}
