import type { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { systemActor, type Context } from './context.ts';
import type { DataFolder } from './data-folder.ts';
import type { Db } from './db/connection.ts';
import { readSettings } from './db/settings.ts';
import type { Hooks } from './hooks.ts';
import type { TailscaleAccess } from './integrations/tailscale/access.ts';
import type { Live } from './live.ts';

/** Facts that monitoring listens for, so that no other feature has to know about it. */
export type Signals = {
  request: [{ route: string; status: number; durationMs: number }];
  signInFailed: [];
  /** The outcome of a call outside. `kind` tells a service's calls apart. `problem` holds no secret and no customer's data. */
  outsideCall: [{ service: 'printer' | 'samsara' | 'places' | 'geocoder' | 'model'; kind?: string; problem?: string }];
};

/** What one running server shares among its routes and timers. */
export type Services = {
  db: Db;
  hooks: Hooks;
  folder: DataFolder;
  log: Logger;
  live: Live;
  signals: EventEmitter<Signals>;
  clock: () => Date;
  /** Lets whoever started the server make the first admin. */
  setupToken: string;
  /** Where the server listens, filled in as each listener opens. */
  ports: { http?: number; https?: number; tunnel?: number };
  /** Without it, no Tailscale program is run and no public resolver is asked. */
  tailscale?: TailscaleAccess;
  /** The API calls being served, whether or not their callers still wait. */
  callsUnderWay: Set<Promise<unknown>>;
  /** Aborted when the server stops. */
  stopping: AbortSignal;
  /** Stops serving, runs the work with the database closed, then serves on the same ports with new `Services`. */
  restartAround: (work: () => Promise<void>) => void;
};

export function systemContext({ db, hooks, clock }: Pick<Services, 'db' | 'hooks' | 'clock'>): Context {
  return { db, hooks, actor: systemActor, now: clock(), timeZone: readSettings(db).timeZone };
}

/** Runs work now and then at an interval, one run at a time, until the server stops. A failure is logged. */
export function repeat({ log, stopping }: Services, everyMs: number, work: () => unknown) {
  let timer: NodeJS.Timeout | undefined;
  async function run() {
    try {
      await work();
    } catch (error) {
      if (!stopping.aborted) log.error({ err: error }, 'A background task failed');
    }
    if (!stopping.aborted) timer = setTimeout(() => void run(), everyMs).unref();
  }
  stopping.addEventListener('abort', () => clearTimeout(timer));
  void run();
}
