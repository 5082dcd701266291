import { IconAlertTriangle, IconCircleCheck } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { offlineCopy } from '#driver/state/keep-offline.ts';
import { isInstalled, platform } from '../device/installation.ts';
import { findLocation } from '../device/location.ts';
import { MoveButtons } from '../pairing/move-buttons.tsx';
import { AlertsCheck } from '../parts/alerts-notice.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { pairing } from '../state/pairing.ts';
import { database } from '../state/phone.ts';
import { openScreen } from '../state/route.ts';

/** About three days of photos. */
const ENOUGH_SPACE_BYTES = 100_000_000;

async function hasRoomForWork() {
  await database.write(async (transaction) => {
    await transaction.objectStore('thumbnails').put('', 'probe');
    await transaction.objectStore('thumbnails').delete('probe');
  });
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage >= ENOUGH_SPACE_BYTES;
}

export function PhoneCheckScreen() {
  const { t } = useTranslation();
  const [hasLocation, setHasLocation] = useState<boolean>();
  const [hasStorage, setHasStorage] = useState<boolean>();
  const { isReady } = offlineCopy.useState();
  const { status } = pairing.useState();

  useEffect(() => {
    void findLocation().then((found) => setHasLocation(found !== null));
    hasRoomForWork().then(setHasStorage, () => setHasStorage(false));
  }, []);

  const checks = [
    ['secure', isSecureContext, t('driver.check.fix.secure')],
    ['offline', isReady, t('driver.check.fix.offline')],
    ['installed', isInstalled(), t(`driver.install.${platform}`)],
    ['location', hasLocation, t('driver.check.fix.location')],
    ['storage', hasStorage, t('driver.check.fix.storage')],
  ] as const;

  return (
    <Sheet title={t('driver.check.title')}>
      {checks.map(([name, passed, fix]) => {
        const tone = passed ? 'success' : 'caution';
        return (
          <div
            key={name}
            className="notice"
            role="group"
            aria-label={t(`driver.check.names.${name}`)}
            data-tone={passed === undefined ? 'neutral' : tone}
          >
            {passed ? <IconCircleCheck /> : <IconAlertTriangle />}
            <span>
              <strong>{t(`driver.check.names.${name}`)}</strong>
              <small>{passed === false ? fix : t(passed ? 'driver.check.passed' : 'driver.check.checking')}</small>
            </span>
          </div>
        );
      })}
      <AlertsCheck />
      {(!isSecureContext || !isReady) && !status?.isRequired && (
        <button type="button" className="button primary" onClick={() => openScreen('connect')}>
          {t('driver.connect.title')}
        </button>
      )}
      <MoveButtons />
    </Sheet>
  );
}
