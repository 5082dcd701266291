import { IconChevronRight, IconDeviceMobileDown, IconLockOpen, IconRoad } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { isInstalled } from '../device/installation.ts';
import { pairing } from '../state/pairing.ts';
import { openScreen } from '../state/route.ts';
import { AlertsOffer } from './alerts-notice.tsx';

/** What stands between this phone and a day with no signal, if anything. */
export function SetUpBanner({ withSteps = false }) {
  const { t } = useTranslation();
  const { status, isMovePutOff } = pairing.useState();
  const offersMove = status?.publicOrigin !== undefined && !status.isDown && !isMovePutOff;
  return (
    <>
      {offersMove && (
        <button type="button" className="notice" data-tone="info" onClick={() => openScreen('move')}>
          <IconRoad />
          <span>
            <strong>{t('pairing.move.title')}</strong>
            <small>{t('pairing.move.why')}</small>
          </span>
          <IconChevronRight />
        </button>
      )}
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
      <AlertsOffer />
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
