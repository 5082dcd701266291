import { Button } from '@mantine/core';
import { IconRestore } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FindBackupDialog } from './find-backup-dialog.tsx';

export default function SetupRestore({ token }: { token: string }) {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button variant="default" leftSection={<IconRestore size={16} />} onClick={() => setIsOpen(true)}>
        {t('backups.restore.onNewPc')}
      </Button>
      {isOpen && <FindBackupDialog setupToken={token} onClose={() => setIsOpen(false)} />}
    </>
  );
}
