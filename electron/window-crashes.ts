import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { desktopLogFile, logProblem } from './log.ts';
import { currentTexts } from './preferences.ts';
import { afterFailure } from './rules/restart-policy.ts';
import { loadFirstPage, showDialog, type MainWindow } from './window.ts';

export function reloadAfterCrashes(desk: MainWindow) {
  const { webContents } = desk.window;
  let earlierFailuresMs: number[] = [];

  async function recover(cause: string) {
    const { shouldRestart, failuresMs } = afterFailure(earlierFailuresMs, Date.now());
    earlierFailuresMs = failuresMs;
    if (!shouldRestart) {
      const t = currentTexts();
      const response = await showDialog(desk, {
        type: 'error',
        message: t('desktop.failure.windowKeepsStopping'),
        detail: t('desktop.failure.detail', { cause, logFile: desktopLogFile() }),
        buttons: [t('desktop.tryAgain'), t('desktop.menu.close')],
        cancelId: 1,
      });
      if (response === 1) {
        desk.window.hide();
        await once(desk.window, 'show');
      }
    }
    // Chromium is still tidying up the dead page while it reports the crash.
    await nextTurn();
    if (webContents.getURL()) webContents.reload();
    else loadFirstPage(desk);
  }

  webContents.on('render-process-gone', (_event, details) => {
    if (details.reason === 'clean-exit') return;
    logProblem('The window crashed', details);
    void recover(details.reason);
  });
}
