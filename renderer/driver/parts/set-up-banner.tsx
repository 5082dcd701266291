import { IconChevronRight, IconDeviceMobileDown, IconLockOpen } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { isInstalled } from '../device/installation.ts';
import { openScreen } from '../state/route.ts';

/** What stands between this phone and a day with no signal, if anything. */
export function SetUpBanner({ withSteps = false }) {
  const { t } = useTranslation();
  return (
    <>
      {!isSecureContext && (
        <button type="button" className="notice" data-tone="caution" onClick={() => openScreen('connect')}>
          <IconLockOpen />
          <span>
            <strong>{t('driver.install.insecure')}</strong>
            <small>{t('driver.install.insecureDetail')}</small>
          </span>
          <IconChevronRight />
        </button>
      )}
      {withSteps && !isInstalled() && (
        <div className="notice" data-tone="info">
          <IconDeviceMobileDown />
          <span>
            <strong>{t('driver.install.title')}</strong>
            <small>{t('driver.install.iphone')}</small>
            <small>{t('driver.install.android')}</small>
          </span>
        </div>
      )}
    </>
  );
}
