import { Anchor, Button, Group } from '@mantine/core';
import { IconHistory, IconPencil, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { api } from '#common/api.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { customerPath } from '#office/lib/customer-path.ts';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useChangeParams } from '#office/lib/use-url-state.ts';
import { CustomerBadges } from './customer-badges.tsx';
import { EditCustomerDialog } from './edit-customer-dialog.tsx';

export function CustomerTable({ customers }: { customers: Customer[] }) {
  const { t } = useTranslation();
  const can = useCan();
  const changeParams = useChangeParams();
  const [edited, setEdited] = useState<Customer | null>(null);
  const navigate = useNavigate();
  const remove = useAction({
    run: (seen: Customer) => api.delete('/api/customers/:id', { params: { id: seen.id }, seen }),
    refresh: ['customers'],
    success: { title: t('customers.deleted.title'), message: t('customers.deleted.message') },
    failure: t('customers.deleteFailed'),
  });

  async function askToDelete(customer: Customer) {
    const message = t('customers.confirmDelete', { name: customer.name });
    if (await confirmDelete(t('customers.delete'), message)) remove.mutate(customer);
  }

  const name = (customer: Customer) => (
    <Group gap="0 8px">
      <Anchor component={Link} to={customerPath(customer.id)} inherit fw={600} c="inherit">
        {customer.name}
      </Anchor>
      <CustomerBadges customer={customer} />
    </Group>
  );

  const actions = (customer: Customer) => (
    <Group gap={4} justify="flex-end" wrap="nowrap">
      <Button
        variant="subtle"
        color="gray"
        size="compact-sm"
        fz="xs"
        leftSection={<IconHistory size={16} />}
        onClick={() => changeParams({ jobsOf: String(customer.id) })}
      >
        {t('customers.viewJobs')}
      </Button>
      <IconButton label={t('common.edit')} icon={IconPencil} onClick={() => setEdited(customer)} />
      {can('admin.manage') && (
        <IconButton label={t('common.delete')} icon={IconTrash} color="red" onClick={() => askToDelete(customer)} />
      )}
    </Group>
  );

  return (
    <>
      <DataTable
        label={t('customers.title')}
        rows={customers}
        rowKey={(customer) => customer.id}
        onRowClick={(customer) => void navigate(customerPath(customer.id))}
        columns={[
          { header: t('customers.name'), card: 'title', cell: name },
          { header: t('customers.phone'), nowrap: true, cell: ({ phone }) => phone && formatPhone(phone) },
          { header: t('customers.email'), cell: ({ email }) => email },
          { header: t('customers.billingAddress'), cell: ({ billingAddress }) => billingAddress },
          { header: t('common.actions'), align: 'right', card: 'footer', cell: actions },
        ]}
      />
      {edited && <EditCustomerDialog customer={edited} withSites onClose={() => setEdited(null)} />}
    </>
  );
}
