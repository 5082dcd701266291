import { Anchor } from '@mantine/core';
import { useOpenJob } from '#office/lib/use-job.ts';

export function JobLink({ jobId, customerName }: { jobId: number; customerName: string | null }) {
  const openJob = useOpenJob();
  return (
    <>
      <Anchor component="button" type="button" onClick={() => openJob(jobId)}>
        #{jobId}
      </Anchor>{' '}
      {customerName}
    </>
  );
}
