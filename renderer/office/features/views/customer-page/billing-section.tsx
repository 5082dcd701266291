import { Text } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useBooks } from '#office/features/money/books/index.ts';
import { accountFacts } from '#office/features/records/customers/index.ts';
import { BillingDialog } from './billing-dialog.tsx';

/** They mean nothing until Hauldesk issues invoices. */
const ofInvoicing = new Set(['billingCycle', 'invoiceBy', 'creditLimit']);
const wide = new Set(['taxExempt', 'billingEmails']);

export function BillingSection({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const [isEditing, setIsEditing] = useState(false);
  const { isInUse } = useBooks();
  const facts = accountFacts(t, customer).filter(({ field }) => isInUse || !ofInvoicing.has(field));

  return (
    <Section
      title={t('customers.billing.title')}
      actions={<IconButton label={t('customers.billing.edit')} icon={IconPencil} onClick={() => setIsEditing(true)} />}
    >
      {facts.length === 0 ? (
        <Text c="dimmed">{t('customers.billing.empty')}</Text>
      ) : (
        <Facts>
          {facts.map(({ field, label, value }) => (
            <Fact key={field} label={label} wide={wide.has(field)}>
              {value}
            </Fact>
          ))}
        </Facts>
      )}
      {isEditing && <BillingDialog customer={customer} onClose={() => setIsEditing(false)} />}
    </Section>
  );
}
