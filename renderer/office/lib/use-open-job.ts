import { useChangeParams } from './use-url-state.ts';

/** Opens a job's details over the present page, or closes them when given null. */
export function useOpenJob() {
  const changeParams = useChangeParams();
  return (jobId: number | null) => changeParams({ job: jobId === null ? null : String(jobId) });
}
