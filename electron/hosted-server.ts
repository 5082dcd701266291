import { setTimeout as sleep } from 'node:timers/promises';
import { app, dialog } from 'electron';
import { AppError, errorText } from '#shared/errors.ts';
import { serverFlags } from './launch-flags.ts';
import { logProblem } from './log.ts';
import { currentTexts } from './preferences.ts';

const CLOSE_TIMEOUT_MS = 10_000;

export type HostedServer = Awaited<ReturnType<typeof start>>;
let running: HostedServer | undefined;

async function start() {
  // Loaded late: a second launch ends without it, and a module that fails to load is handled like any failure.
  const { startServer } = await import('#server/start.ts');
  const { defaultDataDir } = await import('#server/data-folder.ts');
  const { dataDir = defaultDataDir(), ...addresses } = serverFlags();
  return { ...(await startServer({ dataDir, ...addresses })), dataDir };
}

/** Explains what the user can put right, such as a port in use, and tries again. Undefined means they gave up. */
export async function hostServer(): Promise<HostedServer | undefined> {
  try {
    running = await start();
    return running;
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    logProblem('The server could not start', error);
    const t = currentTexts();
    const { response } = await dialog.showMessageBox({
      type: 'error',
      title: app.name,
      message: t('desktop.failure.cannotStart'),
      detail: errorText(error, t),
      buttons: [t('desktop.tryAgain'), t('desktop.menu.quit')],
      cancelId: 1,
      noLink: true,
    });
    return response === 0 ? hostServer() : undefined;
  }
}

/** Never fails or hangs: every acknowledged write is on disk already. */
export async function stopServer() {
  const closing = running?.close().catch((error: unknown) => logProblem('The server did not stop cleanly', error));
  running = undefined;
  await Promise.race([closing, sleep(CLOSE_TIMEOUT_MS, undefined, { ref: false })]);
}
