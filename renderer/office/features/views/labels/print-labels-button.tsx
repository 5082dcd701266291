import { Button } from '@mantine/core';
import { IconQrcode } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LabelsDialog } from './labels-dialog.tsx';

export function PrintLabelsButton({ containerIds }: { containerIds: number[] }) {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconQrcode size={16} />}
        disabled={containerIds.length === 0}
        onClick={() => setIsOpen(true)}
      >
        {t('labels.print')}
      </Button>
      {isOpen && <LabelsDialog containerIds={containerIds} onClose={() => setIsOpen(false)} />}
    </>
  );
}
