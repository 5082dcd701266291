import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import type * as Electron from 'electron';
import { projectRoot } from '../../../build/paths.mjs';
import { loginItemsOf } from './login-items.ts';
import { emitCancellable, type Window } from './windows.ts';

type Lifecycle = 'whenReady' | 'requestSingleInstanceLock' | 'quit' | 'exit' | 'relaunch';
type Facts = 'name' | 'isPackaged' | 'getPath' | 'getAppPath' | 'getVersion' | 'getPreferredSystemLanguages';
type Settings = 'setLoginItemSettings' | 'getLoginItemSettings' | 'setAppUserModelId';

const lockHolders = new Map<string, App>();

export class App extends EventEmitter implements Pick<Electron.App, Lifecycle | Facts | Settings> {
  name = 'Hauldesk';
  isPackaged = true;
  windows: Window[] = [];
  exitCode?: number;
  willRelaunch = false;
  #home: string;

  constructor(home: string) {
    super();
    this.#home = home;
  }

  requestSingleInstanceLock() {
    const holder = lockHolders.get(this.#home);
    if (holder && holder.exitCode === undefined) {
      holder.emit('second-instance');
      return false;
    }
    lockHolders.set(this.#home, this);
    return true;
  }

  /** In Electron's order, where any listener can call the quit off. */
  quit() {
    if (!emitCancellable(this, 'before-quit')) return;
    for (const window of this.windows) window.close();
    if (this.windows.every((window) => window.isDestroyed()) && emitCancellable(this, 'will-quit')) this.exit(0);
  }

  exit = (exitCode = 0) => void (this.exitCode ??= exitCode);
  relaunch = () => void (this.willRelaunch = true);
  whenReady = () => new Promise<void>((resolve) => setImmediate(resolve));
  getPath: Electron.App['getPath'] = (name) => join(this.#home, name);
  getAppPath = () => projectRoot;
  getVersion = () => '1.2.3';
  getPreferredSystemLanguages = () => ['en-US'];
  setLoginItemSettings = (settings: Electron.Settings) => loginItemsOf(this.#home).set(settings);
  getLoginItemSettings = (options?: Electron.LoginItemSettingsOptions) => loginItemsOf(this.#home).get(options);
  setAppUserModelId = () => {};
}
