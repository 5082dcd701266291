import { app, dialog, shell } from 'electron';
import { stopServer } from './hosted-server.ts';
import { desktopLogFile, logProblem } from './log.ts';
import { currentTexts, readPreferences, savePreferences } from './preferences.ts';
import { afterFailure } from './rules/restart-policy.ts';

let isEnding = false;

async function explain(error: unknown) {
  await app.whenReady();
  const t = currentTexts();
  const cause = error instanceof Error ? error.message : String(error);
  const { response } = await dialog.showMessageBox({
    type: 'error',
    title: app.name,
    message: t('desktop.failure.keepsStopping'),
    detail: t('desktop.failure.detail', { cause, logFile: desktopLogFile() }),
    buttons: [t('desktop.tryAgain'), t('desktop.menu.showLog'), t('desktop.menu.quit')],
    cancelId: 2,
    noLink: true,
  });
  if (response !== 1) return response === 0 ? 'restart' : 'quit';
  shell.showItemInFolder(desktopLogFile());
  return explain(error);
}

export async function handleFatalError(error: unknown) {
  logProblem('Fatal error', error);
  if (isEnding) return;
  isEnding = true;
  try {
    const { shouldRestart, failuresMs } = afterFailure(readPreferences().failuresMs, Date.now());
    // A failure that cannot be counted could restart for ever.
    const isCounted = savePreferences({ failuresMs });
    await stopServer();
    if ((shouldRestart && isCounted) || (await explain(error)) === 'restart') {
      // An AppImage runs from a mount that goes away with this process.
      const execPath = process.env.APPIMAGE;
      app.relaunch(execPath ? { execPath, args: process.argv.slice(1) } : undefined);
    }
  } finally {
    app.exit(1);
  }
}

export function watchForFatalErrors() {
  // A failure on the way out must not bring back an app that was told to quit.
  app.on('will-quit', () => (isEnding = true));
  process.on('uncaughtException', (error) => void handleFatalError(error));
  // A promise that nobody waited for leaves the process sound, so the drivers keep their connection.
  process.on('unhandledRejection', (reason) => logProblem('Unhandled rejection', reason));
}
