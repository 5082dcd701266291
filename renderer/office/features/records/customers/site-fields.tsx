import { Button, Grid, Group, Paper, Radio, Text, Textarea, TextInput } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { AddressInput } from '#office/components/forms/address-input.tsx';
import { PhoneInput } from '#office/components/forms/phone-input.tsx';
import type { ApiForm } from '#office/lib/use-api-form.ts';
import type { CustomerValues } from './customer-values.ts';

type SiteFieldsProps = { form: ApiForm<CustomerValues>; site: CustomerValues['sites'][number]; index: number };

export function SiteFields({ form, site, index }: SiteFieldsProps) {
  const { t } = useTranslation();
  const { sites, billingAddress } = form.values;
  const title = t('customers.sites.numbered', { number: index + 1 });
  const field = (name: keyof typeof site) => form.getInputProps(`sites.${index}.${name}`);

  function makeDefault() {
    form.setFieldValue(
      'sites',
      sites.map((other) => ({ ...other, isDefault: other.rowKey === site.rowKey })),
    );
  }

  return (
    <Paper role="group" aria-label={title} withBorder p="sm" pt={6} bg="var(--hd-surface-raised)">
      <Group gap="xs" mb={4}>
        <Text size="xs" fw={600} c="dimmed" flex={1}>
          {title}
        </Text>
        {billingAddress && !site.address && (
          <Button variant="subtle" size="compact-xs" onClick={() => field('address').onChange(billingAddress)}>
            {t('customers.sites.sameAsBilling')}
          </Button>
        )}
        <Radio
          size="xs"
          name="defaultSite"
          label={t('customers.sites.default')}
          checked={site.isDefault}
          onChange={makeDefault}
        />
        <IconButton
          label={t('customers.sites.remove')}
          icon={IconTrash}
          disabled={sites.length === 1}
          onClick={() => form.removeListItem('sites', index)}
        />
      </Group>
      <Grid gap="xs">
        <Grid.Col span={{ base: 12, sm: 8 }}>
          <AddressInput label={t('customers.sites.address')} {...field('address')} />
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 4 }}>
          <TextInput label={t('customers.sites.name')} autoComplete="off" {...field('siteName')} />
        </Grid.Col>
        <Grid.Col span={{ base: 6, sm: 4 }}>
          <TextInput label={t('customers.sites.contactName')} autoComplete="off" {...field('contactName')} />
        </Grid.Col>
        <Grid.Col span={{ base: 6, sm: 4 }}>
          <PhoneInput label={t('customers.sites.contactPhone')} {...field('contactPhone')} />
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 4 }}>
          <Textarea
            label={t('customers.sites.notes')}
            placeholder={t('customers.sites.notesExample')}
            autosize
            {...field('notes')}
          />
        </Grid.Col>
      </Grid>
    </Paper>
  );
}
