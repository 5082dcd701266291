import { Button, Tooltip } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useUrlFlag } from '#office/lib/use-url-state.ts';

export function NewJobButton() {
  const { t } = useTranslation();
  const [, setBooking] = useUrlFlag('book');
  return (
    <Tooltip label={t('jobs.newShortcut')}>
      <Button leftSection={<IconPlus size={16} />} aria-keyshortcuts="Alt+N" onClick={() => setBooking(true)}>
        {t('jobs.new')}
      </Button>
    </Tooltip>
  );
}
