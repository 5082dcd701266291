import { TextInput } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { payrollIdInput, type PayDriver } from '#shared/schemas/money/driver-pay.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { driverLabel } from './driver-select.tsx';

export function PayrollIds({ drivers }: { drivers: PayDriver[] }) {
  const { t } = useTranslation();
  const [edited, setEdited] = useState<PayDriver | null>(null);
  if (drivers.length === 0) return null;
  return (
    <Section title={t('driverPay.ids.title')} description={t('driverPay.ids.hint')}>
      <DataTable
        label={t('driverPay.ids.title')}
        rows={drivers}
        rowKey={({ id }) => id}
        onRowClick={setEdited}
        columns={[
          { header: t('driverPay.driver'), cell: (driver) => driverLabel(t, driver), card: 'title' },
          { header: t('driverPay.payrollId'), cell: ({ payrollId }) => payrollId },
          {
            header: t('common.actions'),
            cell: (driver) => (
              <IconButton label={t('common.edit')} icon={IconPencil} onClick={() => setEdited(driver)} />
            ),
            align: 'right',
            card: 'aside',
          },
        ]}
      />
      {edited && <PayrollIdDialog driver={edited} onClose={() => setEdited(null)} />}
    </Section>
  );
}

function PayrollIdDialog({ driver, onClose }: { driver: PayDriver; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: payrollIdInput,
    ...editing(driver, ({ payrollId }) => ({ payrollId: payrollId ?? '' })),
    send: (body, request) => api.put('/api/driver-pay/drivers/:id', { params: { id: driver.id }, body, ...request }),
    refresh: ['accounting'],
    failure: t('driverPay.saveFailed'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} size="sm" title={driver.name} submitLabel={t('common.save')} onClose={onClose}>
      <TextInput
        label={t('driverPay.payrollId')}
        autoComplete="off"
        data-autofocus
        {...form.getInputProps('payrollId')}
      />
    </FormDialog>
  );
}
