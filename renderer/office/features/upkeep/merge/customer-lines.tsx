import { Text } from '@mantine/core';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { formatPhone } from '#shared/values/phone.ts';

export const contactLine = ({ phone, email, billingAddress }: Customer) =>
  [phone && formatPhone(phone), email, billingAddress].filter(Boolean).join(' · ');

export function CustomerLines({ customer }: { customer: Customer }) {
  return (
    <div>
      <Text fw={500}>{customer.name}</Text>
      <Text size="xs" c="dimmed">
        {contactLine(customer)}
      </Text>
    </div>
  );
}
