import { Anchor } from '@mantine/core';
import { Link } from 'react-router';
import { customerPath } from '#office/lib/customer-path.ts';

export function CustomerLink({ customerId, customerName }: { customerId: number; customerName: string }) {
  return (
    <Anchor component={Link} to={customerPath(customerId)} inherit fw={600} style={{ overflowWrap: 'anywhere' }}>
      {customerName}
    </Anchor>
  );
}
