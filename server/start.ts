import { randomBytes } from 'node:crypto';
import { EventEmitter, setMaxListeners } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { createApp } from './app.ts';
import { dataFolder, lockDataFolder } from './data-folder.ts';
import { features } from './features/all.ts';
import { hooks } from './features/hooks.ts';
import { needsSetup } from './features/platform/auth/index.ts';
import { openDatabase } from './features/upkeep/backups/index.ts';
import { remove } from './files/held-files.ts';
import { listen, type ListenOptions } from './http/listen.ts';
import { createLive } from './live.ts';
import { openLog } from './log.ts';
import type { Services } from './services.ts';

export type ServerOptions = ListenOptions & Pick<Services, 'tailscale'> & { dataDir: string; clock?: () => Date };

/** The part of the services that outlasts a restore. */
type ProcessServices = Omit<Services, 'db' | 'signals' | 'ports' | 'callsUnderWay' | 'stopping'>;

/** Locks the data folder, brings it up to date and listens. A failure is an `AppError`, and leaves nothing open. */
export function startServer({ dataDir, clock = () => new Date(), tailscale, ...addresses }: ServerOptions) {
  return openInSteps(async (onClose) => {
    const folder = dataFolder(dataDir);
    onClose(lockDataFolder(folder));
    const { log, file: logFile, close: closeLog } = openLog(folder);
    onClose(closeLog);

    const live = createLive();
    const processServices = {
      folder,
      hooks,
      log,
      clock,
      live,
      tailscale,
      setupToken: randomBytes(24).toString('base64url'),
      restartAround,
    };
    let restarting = Promise.resolve();
    let serving = await serve(processServices, addresses);
    onClose(() => restarting.then(() => serving.close()));

    const { url, port } = serving;
    function restartAround(work: () => Promise<void>) {
      const httpsPort = serving.services.ports.https ?? addresses.httpsPort;
      async function restart() {
        await serving.close();
        await work().catch((error: unknown) => log.error({ err: error }, 'The work between stop and start failed'));
        serving = await serve(processServices, { ...addresses, port, httpsPort });
      }
      restarting = restart().catch((error: unknown) => {
        log.fatal({ err: error }, 'Hauldesk could not start again');
        // A process that lives on without serving helps nobody. Ending it lets its host start it afresh.
        process.nextTick(() => {
          throw error;
        });
      });
    }

    function setupUrl() {
      const { db, setupToken } = serving.services;
      return db.$client.open && needsSetup(db) ? `${url}/setup?token=${setupToken}` : null;
    }
    return {
      url,
      port,
      setupUrl,
      logFile,
      log,
      live,
      get services() {
        return serving.services;
      },
    };
  });
}

function serve(processServices: ProcessServices, addresses: ListenOptions) {
  return openInSteps(async (onClose) => {
    const { folder, log } = processServices;
    const db = await openDatabase(folder);
    onClose(() => db.$client.close());

    await remove(folder.temporary);
    await mkdir(folder.temporary);

    const stop = new AbortController();
    setMaxListeners(0, stop.signal);
    const services: Services = {
      ...processServices,
      db,
      signals: new EventEmitter(),
      ports: {},
      callsUnderWay: new Set(),
      stopping: stop.signal,
    };

    // Features stop after the listeners, so that a request in flight still has what it needs.
    for (const feature of features) onClose(() => feature.stop?.(services));
    const { url, port, close: stopListening } = await listen(createApp(services), services, addresses);
    onClose(stopListening);
    onClose(() => stop.abort());
    for (const feature of features) await feature.start?.(services);
    log.info({ ports: services.ports }, 'Hauldesk started');
    return { url, port, services };
  });
}

/** Adds a `close` that undoes the steps in reverse. A failure midway undoes those taken so far. */
async function openInSteps<Opened extends object>(open: (onClose: (undo: () => unknown) => void) => Promise<Opened>) {
  const undoSteps: (() => unknown)[] = [];
  async function close() {
    for (const undo of undoSteps.splice(0).toReversed()) await undo();
  }
  try {
    return Object.assign(await open((undo) => undoSteps.push(undo)), { close });
  } catch (error) {
    await close();
    throw error;
  }
}
