import { setTimeout as sleep } from 'node:timers/promises';
import { app, dialog } from 'electron';
import { AppError, errorText } from '#shared/errors.ts';
import { installedTailscale } from '#server/integrations/tailscale/access.ts';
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
  const server = await startServer({ dataDir, ...addresses, tailscale: installedTailscale() });
  return Object.assign(server, { dataDir: server.services.folder.root });
}

/** Answers whether the user took the way forward, rather than Quit. */
async function ask(message: string, detail: string, wayForward: string) {
  const buttons = [wayForward, currentTexts()('desktop.menu.quit')];
  const options = { title: app.name, message, detail, buttons, cancelId: 1, noLink: true };
  const { response } = await dialog.showMessageBox({ type: 'error', ...options });
  return response === 0;
}

/** Explains what the user can put right, such as a port in use. Answers whether to try again. */
async function resolveProblem(error: unknown): Promise<boolean> {
  if (!(error instanceof AppError)) throw error;
  logProblem('The server could not start', error);
  const t = currentTexts();
  const { restoreOffer } = await import('#server/rescue.ts');
  const offer = restoreOffer(error);
  if (!offer) return ask(t('desktop.failure.cannotStart'), errorText(error, t), t('desktop.tryAgain'));

  const detail = `${t('backups.damaged.offer')}\n\n${t('backups.summary', offer.summary)}`;
  if (!(await ask(t('backups.damaged.title'), detail, t('backups.damaged.restore')))) return false;
  return offer.restore().then(() => true, resolveProblem);
}

/** Undefined means that it could not start, and the user gave up. */
export async function hostServer(): Promise<HostedServer | undefined> {
  try {
    running = await start();
    return running;
  } catch (error) {
    return (await resolveProblem(error)) ? hostServer() : undefined;
  }
}

/** Never fails or hangs: every acknowledged write is on disk already. */
export async function stopServer() {
  const closing = running?.close().catch((error: unknown) => logProblem('The server did not stop cleanly', error));
  running = undefined;
  await Promise.race([closing, sleep(CLOSE_TIMEOUT_MS, undefined, { ref: false })]);
}
