import { Anchor, Button, Text } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TrackedStop } from '#shared/schemas/dispatch/tracking.ts';
import { useOpenJob } from '#office/lib/use-job.ts';

export function OutsideLink({ href, size, children }: { href: string; size?: 'xs'; children: ReactNode }) {
  return (
    <Button
      component="a"
      href={href}
      target="_blank"
      rel="noreferrer"
      variant="default"
      size={size}
      rightSection={<IconExternalLink size={14} />}
    >
      {children}
    </Button>
  );
}

export function useStopTitle() {
  const { t } = useTranslation();
  return ({ id, type, customerName }: TrackedStop) =>
    [`#${id} ${t(`common.jobTypes.${type}`)}`, customerName].filter(Boolean).join(' · ');
}

export function JobLink({ job }: { job: TrackedStop }) {
  const openJob = useOpenJob();
  const titleOf = useStopTitle();
  return (
    <>
      <Anchor component="button" type="button" size="sm" ta="left" onClick={() => openJob(job.id)}>
        {titleOf(job)}
      </Anchor>
      <Text size="xs" c="dimmed">
        {job.address}
      </Text>
    </>
  );
}
