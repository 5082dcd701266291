import { Button } from '@mantine/core';
import { IconPhotoShield } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SlotProps } from '#office/lib/feature.ts';
import { ClaimDialog } from './claim-dialog.tsx';

/** Out of sight on a job without photos. Its site's card always has it. */
export default function JobClaimButton({ job }: SlotProps['job.details']) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  if (!job.siteId || job.photoCount === 0) return null;

  return (
    <div>
      <Button size="xs" variant="default" leftSection={<IconPhotoShield size={14} />} onClick={() => setOpen(true)}>
        {t('proof.claim.open')}
      </Button>
      {isOpen && (
        <ClaimDialog
          site={{ id: job.siteId, address: job.serviceAddress }}
          jobId={job.id}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
