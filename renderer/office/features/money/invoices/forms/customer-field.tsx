import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCustomer } from '#office/features/records/customers/index.ts';
import { CustomerSelect } from '#office/features/work/inventory/index.ts';

type CustomerFieldProps = { givenId?: number; error: ReactNode; onChange: (customerId: string) => void };

/** A search, unless the form was opened for one customer. */
export function CustomerField({ givenId, ...select }: CustomerFieldProps) {
  return givenId ? <GivenCustomer id={givenId} /> : <CustomerSelect {...select} />;
}

function GivenCustomer({ id }: { id: number }) {
  const { data: customer, error } = useCustomer(id);
  return (
    <Text size="md" fw={600} mih="1lh" c={error ? 'red.9' : undefined}>
      {customer?.name ?? error?.message}
    </Text>
  );
}
