import { IconDownload } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { saveFile } from '#common/save-file.ts';
import { makeRescueFile } from '../outbox/rescue-file.ts';
import { database, phone } from '../state/phone.ts';
import { showToast } from '../state/toast.ts';
import { ActionButton } from './action-button.tsx';

export function RescueButton() {
  const { t } = useTranslation();

  async function save() {
    try {
      const file = await makeRescueFile(database, phone.get().driver ?? undefined);
      saveFile(file, `hauldesk-unsent-${new Date().toISOString().slice(0, 16).replace(':', '')}.json`);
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
