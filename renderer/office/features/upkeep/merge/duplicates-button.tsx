import { Button } from '@mantine/core';
import { IconArrowMerge } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useUrlFlag } from '#office/lib/use-url-state.ts';
import { DuplicatesDialog } from './duplicates-dialog.tsx';

export default function DuplicatesButton() {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useUrlFlag('duplicates');
  return (
    <>
      <Button variant="default" leftSection={<IconArrowMerge size={16} />} onClick={() => setOpen(true)}>
        {t('merge.button')}
      </Button>
      {isOpen && <DuplicatesDialog onClose={() => setOpen(false)} />}
    </>
  );
}
