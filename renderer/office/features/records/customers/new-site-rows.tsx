import { Button, Group, Paper, Radio, Text, Title } from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { ApiForm } from '#office/lib/use-api-form.ts';
import { newSiteRow, type NewCustomerValues } from './customer-values.ts';
import { SiteFields } from './site-fields.tsx';

type RowsProps = { form: ApiForm<NewCustomerValues> };

/** The sites that a new customer is saved with. */
export function NewSiteRows({ form }: RowsProps) {
  const { t } = useTranslation();
  return (
    <>
      <Title order={3} mt={4}>
        {t('customers.sites.title')}
      </Title>
      {form.values.sites.map((site, index) => (
        <NewSiteRow key={site.rowKey} form={form} site={site} index={index} />
      ))}
      <Group>
        <Button
          variant="light"
          size="xs"
          leftSection={<IconPlus size={16} />}
          onClick={() => form.insertListItem('sites', newSiteRow())}
        >
          {t('customers.sites.add')}
        </Button>
      </Group>
    </>
  );
}

function NewSiteRow({ form, site, index }: RowsProps & { site: NewCustomerValues['sites'][number]; index: number }) {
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
      <SiteFields field={field} />
    </Paper>
  );
}
