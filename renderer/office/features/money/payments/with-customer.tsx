import type { ReactNode } from 'react';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useStartingPoint, type StartingPoint } from './spread.ts';

type WithCustomerProps = {
  customerId: number;
  title: string;
  onClose: () => void;
  children: (start: StartingPoint) => ReactNode;
};

/** Holds a form's dialog back until the customer that it starts from has been read. */
export function WithCustomer({ customerId, children, ...dialog }: WithCustomerProps) {
  const query = useStartingPoint(customerId);
  if (query.data) return children(query.data);
  if (!query.error) return null;
  return (
    <Dialog {...dialog}>
      <QueryState query={query}>{() => null}</QueryState>
    </Dialog>
  );
}
