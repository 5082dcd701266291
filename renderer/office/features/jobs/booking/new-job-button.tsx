import { Button, Tooltip } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useUrlFlag } from '#office/lib/use-url-state.ts';
import { NewJobDialog } from './new-job-dialog.tsx';

/** `day` is the one on screen. `?new=1` opens the dialog too. */
export function NewJobButton({ day }: { day?: string }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useUrlFlag('new');
  // No tag is ignored: the phone may ring while the cursor is in the search box.
  useHotkeys([['alt+KeyN', () => setOpen(true), { usePhysicalKeys: true }]], []);

  return (
    <>
      <Tooltip label={t('jobs.newShortcut')}>
        <Button leftSection={<IconPlus size={16} />} aria-keyshortcuts="Alt+N" onClick={() => setOpen(true)}>
          {t('jobs.new')}
        </Button>
      </Tooltip>
      {isOpen && <NewJobDialog initial={day ? { scheduledDate: day } : undefined} onClose={() => setOpen(false)} />}
    </>
  );
}
