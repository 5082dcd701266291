import { randomBytes } from 'node:crypto';
import { EventEmitter, setMaxListeners } from 'node:events';
import { mkdir, rm } from 'node:fs/promises';
import { createApp } from './app.ts';
import { dataFolder, lockDataFolder } from './data-folder.ts';
import { openDatabase } from './db/open.ts';
import { features } from './features/all.ts';
import { needsSetup } from './features/auth/register.ts';
import { listen, type ListenOptions } from './http/listen.ts';
import { createLive } from './live.ts';
import { openLog } from './log.ts';
import type { Services } from './services.ts';

export type ServerOptions = ListenOptions & { dataDir: string; clock?: () => Date };

/** Locks the data folder, brings it up to date and listens. A failure is an `AppError`, and leaves nothing open. */
export async function startServer({ dataDir, clock = () => new Date(), ...addresses }: ServerOptions) {
  const undoSteps: (() => unknown)[] = [];
  async function close() {
    for (const undo of undoSteps.splice(0).toReversed()) await undo();
  }

  try {
    const folder = dataFolder(dataDir);
    undoSteps.push(lockDataFolder(folder));

    const db = await openDatabase(folder);
    undoSteps.push(() => db.$client.close());

    const { log, file: logFile, close: closeLog } = openLog(folder);
    undoSteps.push(closeLog);

    await rm(folder.temporary, { recursive: true, force: true });
    await mkdir(folder.temporary);

    const stop = new AbortController();
    setMaxListeners(0, stop.signal);
    const services: Services = {
      db,
      folder,
      log,
      clock,
      live: createLive(),
      signals: new EventEmitter(),
      setupToken: randomBytes(24).toString('base64url'),
      ports: {},
      stopping: stop.signal,
    };

    // Features stop after the listeners, so that a request in flight still has what it needs.
    for (const feature of features) undoSteps.push(() => feature.stop?.(services));
    const { url, port, close: stopListening } = await listen(createApp(services), services, addresses);
    undoSteps.push(stopListening, () => stop.abort());
    for (const feature of features) await feature.start?.(services);
    log.info({ ports: services.ports }, 'Hauldesk started');

    const setupUrl = () => (needsSetup(db) ? `${url}/setup?token=${services.setupToken}` : null);
    return { url, port, setupUrl, logFile, log, live: services.live, services, close };
  } catch (error) {
    await close();
    throw error;
  }
}
export type RunningServer = Awaited<ReturnType<typeof startServer>>;
