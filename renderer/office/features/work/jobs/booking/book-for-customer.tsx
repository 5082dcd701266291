import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { NewJobDialog } from './new-job-dialog.tsx';

export default function BookForCustomer({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const [isBooking, setIsBooking] = useState(false);
  return (
    <div>
      <Button variant="light" leftSection={<IconPlus size={16} />} onClick={() => setIsBooking(true)}>
        {t('jobs.new')}
      </Button>
      {isBooking && (
        <NewJobDialog
          initial={{ customerId: customer.id, customerName: customer.name }}
          onClose={() => setIsBooking(false)}
        />
      )}
    </div>
  );
}
