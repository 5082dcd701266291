import {
  IconAlertTriangle,
  IconChevronRight,
  IconCloudCheck,
  IconCloudOff,
  IconCloudUpload,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { phone } from '../state/phone.ts';
import { openScreen } from '../state/route.ts';
import { useFormat } from './use-format.ts';

export function useSyncSummary() {
  const { t } = useTranslation();
  const format = useFormat();
  const { unsent, day, syncProblem, failure } = phone.useState();
  const parkedCount = unsent.filter((entry) => entry.state === 'parked').length;
  const waitingCount = unsent.length - parkedCount;
  const lastSync = day ? t('driver.sync.last', { time: format.instant(day.syncedAt) }) : t('driver.sync.never');
  const detail = syncProblem && !syncProblem.message ? `${t('driver.sync.outOfReach')} · ${lastSync}` : lastSync;
  const waiting = waitingCount > 0 && t('driver.sync.waiting', { count: waitingCount });

  if (failure) return { tone: 'danger', Icon: IconAlertTriangle, title: t(`driver.sync.${failure}`), detail };
  if (parkedCount > 0) {
    const title = [t('driver.sync.parked', { count: parkedCount }), waiting].filter(Boolean).join(' · ');
    return { tone: 'danger', Icon: IconAlertTriangle, title, detail };
  }
  if (waiting) return { tone: 'warning', Icon: syncProblem ? IconCloudOff : IconCloudUpload, title: waiting, detail };
  const title = t('driver.sync.allSent');
  return syncProblem
    ? { tone: 'neutral', Icon: IconCloudOff, title, detail }
    : { tone: 'success', Icon: IconCloudCheck, title, detail };
}

export function SyncBar() {
  const { tone, Icon, title, detail } = useSyncSummary();
  return (
    <button type="button" className="notice sync-bar" data-tone={tone} onClick={() => openScreen('sync')}>
      <Icon />
      <span>
        <strong>{title}</strong>
        <small>{detail}</small>
      </span>
      <IconChevronRight />
    </button>
  );
}
