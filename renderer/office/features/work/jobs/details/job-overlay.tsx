import { lazy } from 'react';
import { useSearchParams } from 'react-router';
import { useOpenJob } from '#office/lib/use-job.ts';

const JobDialog = lazy(() => import('./job-dialog.tsx'));

/** On any page, `?job=ID` opens that job. */
export default function JobOverlay() {
  const [params] = useSearchParams();
  const openJob = useOpenJob();
  const jobId = Number(params.get('job'));
  return jobId ? <JobDialog key={jobId} jobId={jobId} onClose={() => openJob(null)} /> : null;
}
