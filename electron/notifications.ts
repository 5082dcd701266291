import { Notification } from 'electron';
import type { LiveNotice } from '#shared/live.ts';
import { appIcon } from './icon.ts';
import { currentTexts, readPreferences } from './preferences.ts';
import { showPage, type MainWindow } from './window.ts';

const MAX_KEPT = 50;
// One that has been garbage collected no longer answers a click.
let recentNotifications: Notification[] = [];

/** Gives the job's number only: whoever sits at this PC may not be signed in. */
function notify(desk: MainWindow, { kind, jobId }: LiveNotice) {
  const t = currentTexts();
  const textName = kind === 'dry-run' ? 'dryRun' : 'conflict';
  const notification = new Notification({
    title: t(`desktop.notice.${textName}`),
    body: jobId === null ? t('desktop.notice.noJobBody') : t(`desktop.notice.${textName}Body`, { jobId }),
    icon: appIcon(64),
  });
  notification.on('click', () =>
    showPage(desk, kind === 'dry-run' && jobId !== null ? `/?job=${jobId}` : '/conflicts'),
  );
  notification.show();
  recentNotifications = [notification, ...recentNotifications].slice(0, MAX_KEPT);
}

export function announceNotices(desk: MainWindow) {
  desk.server.live.subscribe(({ notice }) => {
    if (notice && readPreferences().notifications && Notification.isSupported()) notify(desk, notice);
  });
}
