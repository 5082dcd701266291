import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { LiveNotice } from '#shared/live.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { toast } from '../lib/toast.tsx';
import { followLiveEvents } from './live-stream.ts';

export function useLiveEvents() {
  const { t } = useTranslation();
  const openJob = useOpenJob();
  const navigate = useNavigate();
  const [isConnected, setIsConnected] = useState(true);
  const isVisible = useDocumentVisibility() === 'visible';

  const announce = useEffectEvent((notice: LiveNotice) => {
    if (notice.kind === 'grounded') {
      const action = { label: t('inspections.condition.see'), onClick: () => void navigate('/inspections') };
      toast.error({ title: t('inspections.notice', { number: notice.unitNumber }), action });
      return;
    }
    const { kind, jobId } = notice;
    const action =
      jobId === null ? undefined : { label: t('shell.openJob', { id: jobId }), onClick: () => openJob(jobId) };
    toast.warning({ title: t(`shell.notices.${kind}`), action });
  });

  // A browser allows six connections to a host, so a hidden tab gives its stream up.
  useEffect(() => {
    if (!isVisible) return undefined;
    return followLiveEvents({ onConnection: setIsConnected, onNotice: (notice) => announce(notice) });
  }, [isVisible]);

  return { isConnectionLost: !isConnected };
}
