import { Button, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import type { ApiForm } from '#office/lib/use-api-form.ts';
import { blankLine, type InvoiceValues } from './invoice-values.ts';

type TypedLinesProps = {
  form: Pick<ApiForm<InvoiceValues>, 'values' | 'getInputProps' | 'insertListItem' | 'removeListItem'>;
  customerId: number;
};

export function TypedLines({ form, customerId }: TypedLinesProps) {
  const { t } = useTranslation();
  const { data: sites = [] } = useQuery({
    queryKey: ['customers', customerId, 'all-sites'],
    queryFn: () => api.get('/api/customers/:id/sites', { params: { id: customerId } }),
  });
  const siteOptions = [
    { value: '', label: t('invoices.form.noSite') },
    ...sites.map(({ id, siteName, address }) => ({
      value: String(id),
      label: siteName && siteName !== address ? `${siteName}: ${address}` : address,
    })),
  ];
  const { lines } = form.values;

  return (
    <Stack gap="xs">
      <div>
        <Text fw={600}>{t('books.itemKinds.other')}</Text>
        <Text size="xs" c="dimmed">
          {t('invoices.form.linesHint')}
        </Text>
      </div>
      {lines.map((_line, row) => (
        <Group key={row} role="group" aria-label={t('invoices.form.line', { number: row + 1 })} gap="xs" align="start">
          <TextInput
            aria-label={t('invoices.fields.description')}
            placeholder={t('invoices.fields.description')}
            flex="3 1 15rem"
            autoFocus={row > 0}
            {...form.getInputProps(`lines.${row}.description`)}
          />
          <NativeSelect
            aria-label={t('invoices.fields.site')}
            flex="2 1 8rem"
            miw={0}
            data={siteOptions}
            {...form.getInputProps(`lines.${row}.siteId`)}
          />
          <MoneyInput aria-label={t('invoices.fields.amount')} w={120} {...form.getInputProps(`lines.${row}.amount`)} />
          <IconButton
            label={t('invoices.form.removeLine', { number: row + 1 })}
            icon={IconTrash}
            onClick={() => form.removeListItem('lines', row)}
          />
        </Group>
      ))}
      <Button
        size="xs"
        variant="subtle"
        w="fit-content"
        leftSection={<IconPlus size={14} />}
        onClick={() => form.insertListItem('lines', { ...blankLine, siteId: lines.at(-1)?.siteId ?? '' })}
      >
        {t('invoices.form.addLine')}
      </Button>
    </Stack>
  );
}
