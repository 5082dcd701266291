import { lazy } from 'react';
import { useSearchParams } from 'react-router';
import { useChangeParams } from '#office/lib/use-url-state.ts';

const CustomerDetailsDialog = lazy(() => import('./customer-details-dialog.tsx'));

/** On any page, `?customer=ID` opens a customer, unless their job history is open in its place. */
export default function CustomerOverlay() {
  const [params] = useSearchParams();
  const changeParams = useChangeParams();
  const customerId = Number(params.get('customer'));

  if (!customerId || Number(params.get('jobsOf'))) return null;
  return (
    <CustomerDetailsDialog key={customerId} customerId={customerId} onClose={() => changeParams({ customer: null })} />
  );
}
