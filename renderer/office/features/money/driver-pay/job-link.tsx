import { Anchor } from '@mantine/core';
import { useOpenJob } from '#office/lib/use-job.ts';

export function JobLink({ id }: { id: number }) {
  const openJob = useOpenJob();
  return (
    <Anchor component="button" type="button" inherit underline="always" onClick={() => openJob(id)}>
      #{id}
    </Anchor>
  );
}
