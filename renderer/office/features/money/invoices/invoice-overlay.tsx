import { lazy, Suspense } from 'react';
import { useSearchParams } from 'react-router';
import { useChangeParams } from '#office/lib/use-url-state.ts';

const InvoiceDialog = lazy(() => import('./details/invoice-dialog.tsx'));
const CreditDialog = lazy(() => import('./details/credit-dialog.tsx'));
const NewInvoiceDialog = lazy(() => import('./forms/new-invoice-dialog.tsx'));
const NewCreditDialog = lazy(() => import('./forms/new-credit-dialog.tsx'));

/** On any page, `?invoice=ID` and `?credit=ID` open one; `?newInvoice=` and `?newCredit=` take a customer, or `new`. */
export default function InvoiceOverlay() {
  const [params] = useSearchParams();
  const changeParams = useChangeParams();
  const idIn = (name: string) => Number(params.get(name)) || undefined;
  const [invoiceId, creditId] = [idIn('invoice'), idIn('credit')];
  const formProps = (form: string, record: string) => ({
    customerId: idIn(form),
    onClose: () => changeParams({ [form]: null }, { replace: true }),
    onIssued: (id: number) => changeParams({ [form]: null, [record]: String(id) }, { replace: true }),
  });

  return (
    <>
      <Suspense>
        {invoiceId && <InvoiceDialog key={invoiceId} id={invoiceId} onClose={() => changeParams({ invoice: null })} />}
        {creditId && <CreditDialog key={creditId} id={creditId} onClose={() => changeParams({ credit: null })} />}
      </Suspense>
      <Suspense>
        {params.has('newInvoice') && <NewInvoiceDialog {...formProps('newInvoice', 'invoice')} />}
        {params.has('newCredit') && <NewCreditDialog {...formProps('newCredit', 'credit')} />}
      </Suspense>
    </>
  );
}
