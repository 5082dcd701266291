import { Text } from '@mantine/core';
import { formatPhone } from '#shared/rules/phone.ts';
import type { Customer } from '#shared/schemas/records/customers.ts';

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
