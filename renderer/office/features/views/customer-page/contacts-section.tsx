import { Group, Text } from '@mantine/core';
import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Contact } from '#shared/schemas/records/customers.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { EmailLink, PhoneLink } from '#office/components/display/contact-links.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { ContactDialog } from './contact-dialog.tsx';
import { Rows, shortPages } from './rows.tsx';

export function ContactsSection({ customerId: id }: { customerId: number }) {
  const { t } = useTranslation();
  const canEdit = useCan()('dispatch.write');
  const [edited, setEdited] = useState<Contact | 'new'>();
  const contacts = usePagedList({
    topic: 'customers',
    url: apiUrl('/api/customers/:id/contacts', { params: { id } }),
    ...shortPages,
  });
  const remove = useAction({
    run: (seen: Contact) =>
      api.delete('/api/customers/:id/contacts/:contactId', { params: { id, contactId: seen.id }, seen }),
    refresh: ['customers'],
    success: { title: t('customers.contacts.removed') },
    failure: t('customers.contacts.removeFailed'),
  });

  async function askToRemove(contact: Contact) {
    const message = t('customers.contacts.confirmRemove', { name: contact.name });
    if (await confirmDelete(t('customers.contacts.remove'), message)) remove.mutate(contact);
  }

  const buttons = (contact: Contact) =>
    canEdit && (
      <Group gap={0}>
        <IconButton label={t('customers.contacts.edit')} icon={IconPencil} onClick={() => setEdited(contact)} />
        <IconButton
          label={t('customers.contacts.remove')}
          icon={IconTrash}
          color="red"
          onClick={() => askToRemove(contact)}
        />
      </Group>
    );

  return (
    <Section
      title={t('customers.contacts.title')}
      actions={
        canEdit && <IconButton label={t('customers.contacts.add')} icon={IconPlus} onClick={() => setEdited('new')} />
      }
    >
      <QueryState query={contacts} empty={<Text c="dimmed">{t('customers.contacts.empty')}</Text>}>
        {() => (
          <Rows list={contacts} rowKey={(contact) => contact.id} aside={buttons}>
            {({ name, role, phone, email }) => (
              <>
                <Text fw={600}>{name}</Text>
                {role && (
                  <Text size="xs" c="dimmed">
                    {role}
                  </Text>
                )}
                {phone && (
                  <Text>
                    <PhoneLink phone={phone} />
                  </Text>
                )}
                {email && (
                  <Text>
                    <EmailLink email={email} />
                  </Text>
                )}
              </>
            )}
          </Rows>
        )}
      </QueryState>
      {edited && (
        <ContactDialog
          customerId={id}
          contact={edited === 'new' ? null : edited}
          onClose={() => setEdited(undefined)}
        />
      )}
    </Section>
  );
}
