import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconUsers } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { customerInput, type Customer } from '#shared/schemas/records/customers.ts';
import { formatPhone, looksLikePhone } from '#shared/values/phone.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { missingFieldsToast, useApiForm } from '#office/lib/use-api-form.ts';
import { CustomerFields } from './customer-fields.tsx';
import { customerValues, newSiteRow, repeatedRows, toCustomerInput, type CustomerValues } from './customer-values.ts';
import { NewSiteRows } from './new-site-rows.tsx';

type NewCustomerDialogProps = {
  /** What was searched for in vain. It fills in the name, or the phone when it is a number. */
  typed?: string;
  /** An address that was already typed. It fills in the billing address. */
  address?: string;
  onCreated?: (customer: Customer) => void;
  /** The user took a likely duplicate instead. */
  onExisting: (customer: Customer) => void;
  /** Called whichever way the dialog ends. */
  onClose: () => void;
};

export function NewCustomerDialog({
  typed = '',
  address = '',
  onCreated,
  onExisting,
  onClose,
}: NewCustomerDialogProps) {
  const { t } = useTranslation();
  const [initialValues] = useState(() => ({
    ...customerValues(looksLikePhone(typed) ? { phone: formatPhone(typed) } : { name: typed }),
    billingAddress: address,
    sites: [{ ...newSiteRow(), isDefault: true }],
  }));
  const form = useApiForm({
    schema: customerInput,
    initialValues,
    toBody: toCustomerInput,
    validate: ({ sites }) =>
      Object.fromEntries(repeatedRows(sites).map((index) => [`sites.${index}.address`, t('validation.siteExists')])),
    send: (body, request) => api.post('/api/customers', { body, ...request }),
    invalid: missingFieldsToast,
    refresh: ['customers'],
    success: { title: t('customers.created') },
    failure: t('customers.createFailed'),
    onSuccess: (customer) => {
      onCreated?.(customer);
      onClose();
    },
  });

  function takeExisting(customer: Customer) {
    // What was typed is given up, so leaving the page need not ask.
    form.resetDirty();
    onClose();
    onExisting(customer);
  }

  return (
    <FormDialog form={form} size="xl" title={t('customers.add')} submitLabel={t('customers.create')} onClose={onClose}>
      <CustomerFields field={form.getInputProps} />
      <LikelyDuplicates typed={form.values} onChoose={takeExisting} />
      <NewSiteRows form={form} />
    </FormDialog>
  );
}

const TYPING_PAUSE_MS = 300;

type LikelyDuplicatesProps = { typed: CustomerValues; onChoose: (customer: Customer) => void };

/** Points out customers who may be the one being typed in. It never stops the save. */
function LikelyDuplicates({ typed: { name, phone, email }, onChoose }: LikelyDuplicatesProps) {
  const { t } = useTranslation();
  const [url] = useDebouncedValue(apiUrl('/api/customers/similar', { query: { name, phone, email } }), TYPING_PAUSE_MS);
  const { data: matches = [] } = useQuery({
    queryKey: ['customers', 'similar', url],
    queryFn: ({ signal }) => api.read(url, { signal }),
    placeholderData: keepPreviousData,
  });
  if (matches.length === 0) return null;

  return (
    <Alert color="yellow" icon={<IconUsers />} title={t('customers.duplicates.title')} p="sm">
      <Stack gap={6}>
        {matches.map((match) => (
          <Group key={match.id} justify="space-between" gap="xs">
            <Text flex="1 1 12rem">
              <b>{match.name}</b>{' '}
              {[match.phone && formatPhone(match.phone), match.billingAddress].filter(Boolean).join(' · ')}
            </Text>
            <Button size="compact-sm" variant="default" onClick={() => onChoose(match)}>
              {t('customers.duplicates.use')}
            </Button>
          </Group>
        ))}
      </Stack>
    </Alert>
  );
}
