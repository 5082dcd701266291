import { Grid, Textarea, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { useTranslation } from 'react-i18next';
import { AddressInput } from '#office/components/forms/address-input.tsx';
import { PhoneInput } from '#office/components/forms/phone-input.tsx';
import type { SiteValues } from './customer-values.ts';

type SiteFieldsProps = {
  field: (name: keyof SiteValues) => GetInputPropsReturnType;
  /** In a dialog of its own, and not as a row under a new customer. */
  isAlone?: boolean;
};

export function SiteFields({ field, isAlone }: SiteFieldsProps) {
  const { t } = useTranslation();
  const contactSpan = isAlone ? 6 : { base: 6, sm: 4 };
  return (
    <Grid gap="xs">
      <Grid.Col span={{ base: 12, sm: 8 }}>
        <AddressInput
          label={t('customers.sites.address')}
          required={isAlone}
          data-autofocus={isAlone}
          {...field('address')}
        />
      </Grid.Col>
      <Grid.Col span={{ base: 12, sm: 4 }}>
        <TextInput label={t('customers.sites.name')} autoComplete="off" {...field('siteName')} />
      </Grid.Col>
      <Grid.Col span={contactSpan}>
        <TextInput label={t('customers.sites.contactName')} autoComplete="off" {...field('contactName')} />
      </Grid.Col>
      <Grid.Col span={contactSpan}>
        <PhoneInput label={t('customers.sites.contactPhone')} {...field('contactPhone')} />
      </Grid.Col>
      <Grid.Col span={isAlone ? 12 : { base: 12, sm: 4 }}>
        <Textarea
          label={t('customers.sites.notes')}
          placeholder={t('customers.sites.notesExample')}
          autosize
          minRows={isAlone ? 2 : 1}
          {...field('notes')}
        />
      </Grid.Col>
    </Grid>
  );
}
