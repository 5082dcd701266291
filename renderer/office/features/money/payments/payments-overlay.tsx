import { lazy, Suspense } from 'react';
import { useSearchParams } from 'react-router';
import { useChangeParams } from '#office/lib/use-url-state.ts';

const PaymentDialog = lazy(() => import('./entry/payment-dialog.tsx'));
const ReceiveDialog = lazy(() => import('./receive/receive-dialog.tsx'));
const RefundDialog = lazy(() => import('./refund-dialog.tsx'));

/** On any page, `?payment=ID` opens a payment or refund. `?pay=` and `?refund=` take a customer's id, or `new`. */
export default function PaymentsOverlay() {
  const [params] = useSearchParams();
  const changeParams = useChangeParams();
  const idOf = (name: string) => Number(params.get(name)) || undefined;
  const paymentId = idOf('payment');

  return (
    <>
      <Suspense>
        {paymentId && <PaymentDialog key={paymentId} id={paymentId} onClose={() => changeParams({ payment: null })} />}
      </Suspense>
      <Suspense>
        {params.has('pay') && (
          <ReceiveDialog
            key={params.get('pay')}
            customerId={idOf('pay')}
            invoiceId={idOf('payInvoice')}
            onClose={() => changeParams({ pay: null, payInvoice: null }, { replace: true })}
          />
        )}
        {params.has('refund') && (
          <RefundDialog
            key={params.get('refund')}
            customerId={idOf('refund')}
            onClose={() => changeParams({ refund: null }, { replace: true })}
          />
        )}
      </Suspense>
    </>
  );
}
