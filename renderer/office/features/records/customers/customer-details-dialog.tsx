import { Alert, Anchor, Button, Stack } from '@mantine/core';
import { IconHistory, IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { emailAddresses } from '#shared/values/email.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useCan } from '#office/lib/session.ts';
import { useChangeParams } from '#office/lib/use-url-state.ts';
import { EditCustomerDialog } from './edit-customer-dialog.tsx';
import { useCustomer } from './queries.ts';
import { SiteList } from './site-list.tsx';

function mailLink(email: string) {
  const recipients = emailAddresses(email).map((address) => encodeURIComponent(address).replace('%40', '@'));
  return `mailto:${recipients.join(',')}`;
}

export default function CustomerDetailsDialog({ customerId, onClose }: { customerId: number; onClose: () => void }) {
  const { t } = useTranslation();
  const can = useCan();
  const changeParams = useChangeParams();
  const query = useCustomer(customerId);
  const [isEditing, setIsEditing] = useState(false);

  return (
    <Dialog title={query.data?.name ?? t('customers.one')} size="xl" onClose={onClose}>
      <QueryState query={query}>
        {(customer) => (
          <>
            <Stack>
              {customer.incomplete && <Alert color="yellow">{t('customers.incompleteHint')}</Alert>}
              <Facts columns={3}>
                <Fact label={t('customers.phone')}>{customer.phone && formatPhone(customer.phone)}</Fact>
                <Fact label={t('customers.email')}>
                  {customer.email && (
                    <Anchor inherit href={mailLink(customer.email)}>
                      {customer.email}
                    </Anchor>
                  )}
                </Fact>
                <Fact label={t('customers.billingAddress')}>{customer.billingAddress}</Fact>
              </Facts>
              <SiteList customerId={customer.id} />
              <Slot name="customer.details" customer={customer} />
            </Stack>
            <DialogFooter>
              <Button
                variant="default"
                leftSection={<IconHistory size={16} />}
                onClick={() => changeParams({ jobsOf: String(customer.id) })}
              >
                {t('customers.viewJobs')}
              </Button>
              {can('dispatch.write') && (
                <Button leftSection={<IconPencil size={16} />} onClick={() => setIsEditing(true)}>
                  {t('common.edit')}
                </Button>
              )}
            </DialogFooter>
            {isEditing && <EditCustomerDialog customer={customer} onClose={() => setIsEditing(false)} />}
          </>
        )}
      </QueryState>
    </Dialog>
  );
}
