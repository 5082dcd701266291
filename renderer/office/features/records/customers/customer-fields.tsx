import { Button, Group, SimpleGrid, TextInput, Title } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AddressInput } from '#office/components/forms/address-input.tsx';
import { PhoneInput } from '#office/components/forms/phone-input.tsx';
import type { ApiForm } from '#office/lib/use-api-form.ts';
import { siteValues, type CustomerValues } from './customer-values.ts';
import { SiteFields } from './site-fields.tsx';

/** `children` go between the customer's own fields and their sites. */
export function CustomerFields({ form, children }: { form: ApiForm<CustomerValues>; children?: ReactNode }) {
  const { t } = useTranslation();
  return (
    <>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
        <TextInput
          label={t('customers.name')}
          required
          data-autofocus
          autoComplete="off"
          {...form.getInputProps('name')}
        />
        <PhoneInput label={t('customers.phone')} required {...form.getInputProps('phone')} />
        <AddressInput label={t('customers.billingAddress')} required {...form.getInputProps('billingAddress')} />
        <TextInput label={t('customers.email')} type="email" autoComplete="off" {...form.getInputProps('email')} />
      </SimpleGrid>
      {children}
      <Title order={3} mt={4}>
        {t('customers.sites.title')}
      </Title>
      {form.values.sites.map((site, index) => (
        <SiteFields key={site.rowKey} form={form} site={site} index={index} />
      ))}
      <Group>
        <Button
          variant="light"
          size="xs"
          leftSection={<IconPlus size={16} />}
          onClick={() => form.insertListItem('sites', siteValues())}
        >
          {t('customers.sites.add')}
        </Button>
      </Group>
    </>
  );
}
