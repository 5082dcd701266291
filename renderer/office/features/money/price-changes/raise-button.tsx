import { Button } from '@mantine/core';
import { IconTrendingUp } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { RaiseDialog } from './raise-dialog.tsx';

export default function RaiseButton() {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button variant="default" leftSection={<IconTrendingUp size={16} />} onClick={() => setIsOpen(true)}>
        {t('priceChanges.raise')}
      </Button>
      {isOpen && <RaiseDialog onClose={() => setIsOpen(false)} />}
    </>
  );
}
