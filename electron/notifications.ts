import { Notification } from 'electron';
import type { LiveNotice } from '#shared/live.ts';
import { appIcon } from './icon.ts';
import { currentTexts, readPreferences } from './preferences.ts';
import { showPage, type MainWindow } from './window.ts';

const MAX_KEPT = 50;
// One that has been garbage collected no longer answers a click.
let recentNotifications: Notification[] = [];

/** A click opens the page at `path`. */
export function showNotice(desk: MainWindow, text: { title: string; body: string }, path: string) {
  if (!Notification.isSupported()) return;
  const notification = new Notification({ ...text, icon: appIcon(64) });
  notification.on('click', () => showPage(desk, path));
  notification.show();
  recentNotifications = [notification, ...recentNotifications].slice(0, MAX_KEPT);
}

/** Gives the job's number only: whoever sits at this PC may not be signed in. */
function notify(desk: MainWindow, { kind, jobId }: LiveNotice) {
  const t = currentTexts();
  const textName = kind === 'dry-run' ? 'dryRun' : 'conflict';
  const title = t(`desktop.notice.${textName}`);
  const body = jobId === null ? t('desktop.notice.noJobBody') : t(`desktop.notice.${textName}Body`, { jobId });
  showNotice(desk, { title, body }, kind === 'dry-run' && jobId !== null ? `/?job=${jobId}` : '/conflicts');
}

export function announceNotices(desk: MainWindow) {
  desk.server.live.subscribe(({ notice }) => {
    if (notice && readPreferences().notifications) notify(desk, notice);
  });
}
