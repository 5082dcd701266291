import { lazy } from 'react';
import { useSearchParams } from 'react-router';
import { useChangeParams } from '#office/lib/use-url-state.ts';

const JobHistoryDialog = lazy(() => import('./job-history-dialog.tsx'));

/** On any page, `?jobsOf=ID` opens that customer's job history. */
export default function JobHistoryOverlay() {
  const [params] = useSearchParams();
  const changeParams = useChangeParams();
  const customerId = Number(params.get('jobsOf'));
  if (!customerId) return null;
  return <JobHistoryDialog key={customerId} customerId={customerId} onClose={() => changeParams({ jobsOf: null })} />;
}
