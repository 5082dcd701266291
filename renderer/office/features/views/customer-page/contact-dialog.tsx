import { SimpleGrid, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { contactInput, type Contact } from '#shared/schemas/records/customers.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { PhoneInput } from '#office/components/forms/phone-input.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';

const valuesOf = (contact: Contact | null) => ({
  name: contact?.name ?? '',
  role: contact?.role ?? '',
  phone: contact?.phone ?? '',
  email: contact?.email ?? '',
});

type ContactDialogProps = { customerId: number; contact: Contact | null; onClose: () => void };

export function ContactDialog({ customerId: id, contact, onClose }: ContactDialogProps) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: contactInput,
    ...editing(contact, valuesOf),
    send: (body, request) =>
      request.seen
        ? api.put('/api/customers/:id/contacts/:contactId', {
            params: { id, contactId: request.seen.id },
            body,
            ...request,
          })
        : api.post('/api/customers/:id/contacts', { params: { id }, body, ...request }),
    refresh: ['customers'],
    success: { title: t('customers.contacts.saved') },
    failure: t('customers.contacts.saveFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      title={t(contact ? 'customers.contacts.edit' : 'customers.contacts.add')}
      submitLabel={t('common.save')}
      onClose={onClose}
    >
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
        <TextInput
          label={t('customers.name')}
          required
          data-autofocus
          autoComplete="off"
          {...form.getInputProps('name')}
        />
        <TextInput
          label={t('customers.contacts.role')}
          placeholder={t('customers.contacts.roleExample')}
          autoComplete="off"
          {...form.getInputProps('role')}
        />
        <PhoneInput label={t('customers.phone')} {...form.getInputProps('phone')} />
        <TextInput label={t('customers.email')} inputMode="email" autoComplete="off" {...form.getInputProps('email')} />
      </SimpleGrid>
    </FormDialog>
  );
}
