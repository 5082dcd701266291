import { app } from 'electron';
import { stopServer } from './hosted-server.ts';
import { currentTexts, readPreferences, savePreferences } from './preferences.ts';
import { showDialog, type MainWindow } from './window.ts';

async function hideToTray(desk: MainWindow) {
  if (!readPreferences().hasSeenTrayNotice) {
    savePreferences({ hasSeenTrayNotice: true });
    const t = currentTexts();
    await showDialog(desk, {
      type: 'info',
      message: t('desktop.tray.noticeTitle'),
      detail: t('desktop.tray.notice'),
      buttons: [t('desktop.ok')],
    });
  }
  const { window } = desk;
  if (!window.isFullScreen()) return window.hide();
  // A window hidden in full screen leaves a black screen behind on macOS.
  window.once('leave-full-screen', () => window.hide());
  window.setFullScreen(false);
}

/** Closing the window leaves the server up. Only quitting stops it. */
export function keepRunningWhenClosed(desk: MainWindow) {
  let isQuitting = false;
  app.on('before-quit', () => (isQuitting = true));

  desk.window.on('close', (event) => {
    if (isQuitting) return;
    event.preventDefault();
    void hideToTray(desk);
  });
  // Electron shows no "leave this page?" question, so a page's objection would block Quit without a word.
  desk.window.webContents.on('will-prevent-unload', (event) => event.preventDefault());

  app.on('will-quit', (event) => {
    event.preventDefault();
    void stopServer().then(() => app.exit(0));
  });
}

/** Only our own Quit asks. A question during the system's shutdown would hold it up. */
export async function askToQuit(desk: MainWindow) {
  const t = currentTexts();
  const response = await showDialog(desk, {
    type: 'warning',
    message: t('desktop.quit.title'),
    detail: t('desktop.quit.warning'),
    buttons: [t('desktop.quit.keepRunning'), t('desktop.menu.quit')],
    defaultId: 0,
    cancelId: 0,
  });
  if (response === 1) app.quit();
}
