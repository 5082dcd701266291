import { IconBell, IconBellOff, IconBellRinging, IconChevronRight } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '#common/api-error.ts';
import { alerts, refreshAlerts, turnAlertsOn } from '../state/alerts.ts';
import { phone } from '../state/phone.ts';
import { showToast } from '../state/toast.ts';

function TurnOnButton({ isOn }: { isOn: boolean }) {
  const { t } = useTranslation();
  const [isBusy, setIsBusy] = useState(false);

  async function turnOn() {
    setIsBusy(true);
    try {
      await turnAlertsOn();
      const { status } = alerts.get();
      if (status === 'on') showToast('success', t('alerts.on.title'), t('alerts.testSent'));
      if (status === 'blocked') showToast('danger', t('alerts.blocked.title'), t('alerts.blocked.detail'));
    } catch (error) {
      showToast('danger', t('alerts.failed'), error instanceof ApiError ? error.message : t('alerts.needSignal'));
    }
    setIsBusy(false);
  }

  const status = isOn ? 'on' : 'off';
  return (
    <button
      type="button"
      className="notice"
      data-tone={isOn ? 'success' : 'info'}
      disabled={isBusy}
      onClick={() => void turnOn()}
    >
      {isOn ? <IconBellRinging /> : <IconBell />}
      <span>
        <strong>{t(`alerts.${status}.title`)}</strong>
        <small>{t(`alerts.${status}.detail`)}</small>
      </span>
      <IconChevronRight />
    </button>
  );
}

/** On the day's list, until the driver has answered the phone's question. */
export function AlertsOffer() {
  return alerts.useState().status === 'off' && <TurnOnButton isOn={false} />;
}

/** In the phone's check, once the office offers alerts. */
export function AlertsCheck() {
  const { t } = useTranslation();
  const { status } = alerts.useState();
  useEffect(() => {
    if (phone.get().driver) refreshAlerts().catch(() => undefined);
  }, []);

  if (status === 'notOffered') return null;
  if (status === 'on' || status === 'off') return <TurnOnButton isOn={status === 'on'} />;
  return (
    <div className="notice" data-tone="caution">
      <IconBellOff />
      <span>
        <strong>{t(`alerts.${status}.title`)}</strong>
        <small>{t(`alerts.${status}.detail`)}</small>
      </span>
    </div>
  );
}
