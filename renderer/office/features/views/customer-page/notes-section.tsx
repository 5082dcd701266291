import { Text, Textarea } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useCan } from '#office/lib/session.ts';
import { useAccountForm } from './use-account-form.ts';

export function NotesSection({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const canEdit = useCan()('dispatch.write');
  const [isEditing, setIsEditing] = useState(false);
  if (!canEdit && !customer.notes) return null;

  return (
    <Section
      title={t('customers.notes.title')}
      actions={
        canEdit && <IconButton label={t('customers.notes.edit')} icon={IconPencil} onClick={() => setIsEditing(true)} />
      }
    >
      <Text c={customer.notes ? undefined : 'dimmed'} style={{ whiteSpace: 'pre-wrap' }}>
        {customer.notes ?? t('customers.notes.empty')}
      </Text>
      {isEditing && <NotesDialog customer={customer} onClose={() => setIsEditing(false)} />}
    </Section>
  );
}

const valuesOf = ({ alert, notes }: Customer) => ({ alert: alert ?? '', notes: notes ?? '' });

function NotesDialog({ customer, onClose }: { customer: Customer; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useAccountForm(customer, { valuesOf, onSuccess: onClose });
  return (
    <FormDialog form={form} title={t('customers.notes.edit')} submitLabel={t('common.save')} onClose={onClose}>
      <Textarea
        label={t('customers.notes.alert')}
        description={t('customers.notes.alertHint')}
        autosize
        minRows={1}
        {...form.getInputProps('alert')}
      />
      <Textarea
        label={t('customers.notes.title')}
        description={t('customers.notes.hint')}
        autosize
        minRows={5}
        data-autofocus
        {...form.getInputProps('notes')}
      />
    </FormDialog>
  );
}
