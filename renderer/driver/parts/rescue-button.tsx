import { IconDownload } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { phone } from '../state/phone.ts';
import { saveRescueFile } from '../state/rescue.ts';
import { ActionButton } from './action-button.tsx';

export function RescueButton() {
  const { t } = useTranslation();
  return (
    <div className="stack">
      <p className="muted">{t('driver.rescue.hint')}</p>
      <ActionButton className="button" onPress={() => saveRescueFile(phone.get().driver ?? undefined)}>
        <IconDownload />
        {t('driver.rescue.save')}
      </ActionButton>
    </div>
  );
}
