import { EventEmitter } from 'node:events';
import { statSync } from 'node:fs';
import type * as Electron from 'electron';
import { App } from './app.ts';
import { Printers, Session, Window } from './windows.ts';

type MenuTemplate = Electron.MenuItemConstructorOptions[];
type OpenDialog = Electron.MessageBoxOptions & { press(button: string): void };
type IpcHandler = Parameters<Electron.IpcMain['handle']>[1];

/**
 * The part of the `electron` module that the shell uses, and what a person at the PC would see of it.
 * It checks the shell's wiring, and says nothing about Electron itself.
 */
export function createElectron(home: string) {
  const app = new App(home);
  const seen = {
    dialogs: new Array<OpenDialog>(),
    notifications: new Array<EventEmitter & { options: Electron.NotificationConstructorOptions }>(),
    opened: new Array<string>(),
    menu: [] as MenuTemplate,
    trayMenu: [] as MenuTemplate,
    trays: new Array<EventEmitter>(),
    sleepBlockers: new Set<number>(),
    power: { isOnBattery: false },
    printers: new Printers(),
    ipcHandlers: new Map<string, IpcHandler>(),
  };
  const display = { workArea: { x: 0, y: 0, width: 1920, height: 1040 } };
  const printSession = new Session();
  let lastBlockerId = -1;

  function showMessageBox(...args: [Electron.MessageBoxOptions] | [Window, Electron.MessageBoxOptions]) {
    const options = args.length === 1 ? args[0] : args[1];
    return new Promise<Electron.MessageBoxReturnValue>((resolve) => {
      const press = (button: string) => {
        const response = options.buttons?.indexOf(button) ?? -1;
        if (response < 0) throw new Error(`The dialog has no "${button}" button`);
        resolve({ response, checkboxChecked: false });
      };
      seen.dialogs.push({ ...options, press });
    });
  }

  const electron = {
    app,
    dialog: { showMessageBox },
    screen: { getAllDisplays: () => [display], getPrimaryDisplay: () => display },
    session: { defaultSession: new Session(), fromPartition: () => printSession },
    nativeImage: { createFromPath: (path: string) => ({ bytes: statSync(path).size, resize: () => ({}) }) },
    BrowserWindow: class extends Window {
      static getFocusedWindow = () => app.windows[0];
      constructor(options: Electron.BrowserWindowConstructorOptions) {
        super(options, seen.printers);
        app.windows.push(this);
      }
    },
    Menu: {
      buildFromTemplate: (template: MenuTemplate) => template,
      setApplicationMenu: (template: MenuTemplate) => (seen.menu = template),
    },
    Tray: class extends EventEmitter implements Pick<Electron.Tray, 'setToolTip'> {
      constructor() {
        super();
        seen.trays.push(this);
      }
      setToolTip() {}
      setContextMenu = (template: MenuTemplate) => (seen.trayMenu = template);
    },
    Notification: class extends EventEmitter implements Pick<Electron.Notification, 'show'> {
      static isSupported = () => true;
      options: Electron.NotificationConstructorOptions;
      constructor(options: Electron.NotificationConstructorOptions) {
        super();
        this.options = options;
      }
      show = () => void seen.notifications.push(this);
    },
    ipcMain: Object.assign(new EventEmitter(), {
      handle: (channel, handler) => void seen.ipcHandlers.set(channel, handler),
    } satisfies Pick<Electron.IpcMain, 'handle'>),
    shell: {
      openExternal: async (url) => void seen.opened.push(url),
      showItemInFolder: (path) => void seen.opened.push(path),
      async openPath(path) {
        seen.opened.push(path);
        return '';
      },
    } satisfies Partial<Electron.Shell>,
    powerMonitor: { isOnBatteryPower: () => seen.power.isOnBattery } satisfies Partial<Electron.PowerMonitor>,
    powerSaveBlocker: {
      start() {
        seen.sleepBlockers.add(++lastBlockerId);
        return lastBlockerId;
      },
      stop: (id) => seen.sleepBlockers.delete(id),
    } satisfies Partial<Electron.PowerSaveBlocker>,
  };

  return { electron, seen };
}
