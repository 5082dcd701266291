import { Button, Group } from '@mantine/core';
import { IconMail, IconMapPin, IconPencil, IconPhone, IconPlus, type Icon } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { EmailLink, PhoneLink } from '#office/components/display/contact-links.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { EditCustomerDialog } from '#office/features/records/customers/index.ts';
import { useCan } from '#office/lib/session.ts';

type CustomerFrameProps = { customer: Customer; onBook?: () => void; children: ReactNode };

/** The page under the customer's name, with how to reach them and the main buttons. */
export function CustomerFrame({ customer, onBook, children }: CustomerFrameProps) {
  const { t } = useTranslation();
  const can = useCan();
  const [isEditing, setIsEditing] = useState(false);
  const { phone, email, billingAddress } = customer;

  const details = (
    <Group gap="2px 16px">
      <Detail icon={IconPhone} label={t('customers.phone')}>
        {phone && <PhoneLink phone={phone} />}
      </Detail>
      <Detail icon={IconMail} label={t('customers.email')}>
        {email && <EmailLink email={email} />}
      </Detail>
      <Detail icon={IconMapPin} label={t('customers.billingAddress')}>
        {billingAddress}
      </Detail>
    </Group>
  );

  const actions = (
    <>
      {can('dispatch.write') && (
        <Button variant="default" leftSection={<IconPencil size={16} />} onClick={() => setIsEditing(true)}>
          {t('common.edit')}
        </Button>
      )}
      {onBook && (
        <Button leftSection={<IconPlus size={16} />} onClick={onBook}>
          {t('jobs.new')}
        </Button>
      )}
    </>
  );

  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      <Page title={customer.name} description={details} actions={actions}>
        {children}
      </Page>
      {isEditing && <EditCustomerDialog customer={customer} onClose={() => setIsEditing(false)} />}
    </div>
  );
}

function Detail({ icon: DetailIcon, label, children }: { icon: Icon; label: string; children: ReactNode }) {
  if (!children) return null;
  return (
    <Group gap={6} wrap="nowrap">
      <DetailIcon role="img" title={label} size={16} style={{ flex: 'none' }} />
      <span>{children}</span>
    </Group>
  );
}
