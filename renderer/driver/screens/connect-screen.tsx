import { IconDownload } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SecureAccess } from '#shared/schemas/dispatch/phones.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { platform as detectedPlatform } from '../device/installation.ts';
import { Choice, Problem } from '../parts/fields.tsx';
import { LanguageSwitch } from '../parts/language-switch.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { phone } from '../state/phone.ts';

const platforms = ['iphone', 'android'] as const;

/** Where the office's QR code leads, over plain HTTP, because the phone does not trust the server yet. */
export function ConnectScreen() {
  const { t } = useTranslation();
  const { unsent } = phone.useState();
  const [platform, setPlatform] = useState<(typeof platforms)[number]>(detectedPlatform);
  const [access, setAccess] = useState<SecureAccess | 'unreachable'>();

  useEffect(() => {
    api.get('/api/phones/secure-access').then(setAccess, () => setAccess('unreachable'));
  }, []);

  const httpsPort = access === 'unreachable' ? undefined : access?.httpsPort;
  const footer = httpsPort && (
    <a className="button primary" href={`https://${location.hostname}:${httpsPort}/mobile#phone`}>
      {t('driver.connect.open')}
    </a>
  );

  return (
    <Sheet title={t('driver.connect.title')} footer={footer}>
      <div className="spread">
        <p>{t('driver.connect.hint')}</p>
        <LanguageSwitch />
      </div>
      {access === 'unreachable' && <Problem text={t('common.connectionError')} />}
      {httpsPort === null && <Problem text={t('driver.connect.httpsOff')} />}
      {unsent.length > 0 && <Problem text={t('driver.connect.unsent')} />}
      <Choice
        label={t('driver.connect.kind')}
        columns={platforms.length}
        options={platforms.map((value) => ({ value, label: t(`driver.connect.${value}.name`) }))}
        value={platform}
        onChange={setPlatform}
      />
      {httpsPort && (
        <a className="button strong" href={apiUrl('/api/phones/hauldesk.crt')}>
          <IconDownload />
          {t('driver.connect.download')}
        </a>
      )}
      <ol className="steps">
        <li>{t(`driver.connect.${platform}.download`)}</li>
        <li>{t(`driver.connect.${platform}.install`)}</li>
        <li>{t(`driver.connect.${platform}.trust`)}</li>
        <li>{t('driver.connect.openStep')}</li>
        <li>{t(`driver.install.${platform}`)}</li>
      </ol>
    </Sheet>
  );
}
