import { IconDownload } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { makeRescueFile } from '../outbox/rescue-file.ts';
import { database, phone } from '../state/phone.ts';
import { showToast } from '../state/toast.ts';
import { ActionButton } from './action-button.tsx';

const DOWNLOAD_WINDOW_MS = 300_000;

export function RescueButton() {
  const { t } = useTranslation();

  async function save() {
    try {
      const link = document.createElement('a');
      link.href = URL.createObjectURL(await makeRescueFile(database, phone.get().driver ?? undefined));
      link.download = `hauldesk-unsent-${new Date().toISOString().slice(0, 16).replace(':', '')}.json`;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_WINDOW_MS);
    } catch {
      showToast('danger', t('driver.rescue.failed'));
    }
  }

  return (
    <div className="stack">
      <p className="muted">{t('driver.rescue.hint')}</p>
      <ActionButton className="button" onPress={save}>
        <IconDownload />
        {t('driver.rescue.save')}
      </ActionButton>
    </div>
  );
}
