import { lazy } from 'react';
import { useSearchParams } from 'react-router';
import { useChangeParams } from '#office/lib/use-url-state.ts';

const CustomerDetailsDialog = lazy(() => import('./customer-details-dialog.tsx'));
const JobHistoryDialog = lazy(() => import('#office/features/work/jobs/list/job-history-dialog.tsx'));

/** On any page, `?customer=ID` opens a customer and `?jobsOf=ID` their job history. */
export default function CustomerOverlay() {
  const [params] = useSearchParams();
  const changeParams = useChangeParams();
  const customerId = Number(params.get('customer'));
  const historyId = Number(params.get('jobsOf'));

  if (historyId) {
    return <JobHistoryDialog key={historyId} customerId={historyId} onClose={() => changeParams({ jobsOf: null })} />;
  }
  if (!customerId) return null;
  return (
    <CustomerDetailsDialog key={customerId} customerId={customerId} onClose={() => changeParams({ customer: null })} />
  );
}
