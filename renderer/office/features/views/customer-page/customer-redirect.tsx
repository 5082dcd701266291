import { Navigate, useSearchParams } from 'react-router';
import { customerPath } from '#office/lib/customer-path.ts';

/** On any page, `?customer=ID` leads to that customer's. */
export default function CustomerRedirect() {
  const [params] = useSearchParams();
  const customerId = Number(params.get('customer'));
  return customerId > 0 && <Navigate to={customerPath(customerId)} replace />;
}
