import { IconPhotoShield } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { SlotProps } from '#office/lib/feature.ts';
import { ClaimDialog } from './claim-dialog.tsx';

export default function SiteClaimButton({ site }: SlotProps['site.actions']) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton label={t('proof.claim.open')} icon={IconPhotoShield} onClick={() => setOpen(true)} />
      {isOpen && <ClaimDialog site={site} onClose={() => setOpen(false)} />}
    </>
  );
}
