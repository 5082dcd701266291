import { EventEmitter } from 'node:events';
import type * as Electron from 'electron';

/** Emits an event that a listener may cancel, and answers whether it went through. */
export function emitCancellable(emitter: EventEmitter, name: string, details = {}) {
  let isAllowed = true;
  emitter.emit(name, { ...details, preventDefault: () => (isAllowed = false) });
  return isAllowed;
}

export class Session extends EventEmitter implements Pick<Electron.Session, 'setPermissionRequestHandler'> {
  httpsHandler?: (request: Request) => Response | Promise<Response>;
  askPermission: Parameters<Electron.Session['setPermissionRequestHandler']>[0] = null;
  checkPermission: Parameters<Electron.Session['setPermissionCheckHandler']>[0] = null;

  protocol: Pick<Electron.Protocol, 'handle' | 'unhandle'> = {
    handle: (scheme, handler) => {
      if (this.httpsHandler) throw new Error(`Failed to register protocol: ${scheme}`);
      this.httpsHandler = handler;
    },
    unhandle: () => (this.httpsHandler = undefined),
  };

  setPermissionRequestHandler(handler: typeof this.askPermission) {
    this.askPermission = handler;
  }
  setPermissionCheckHandler(handler: typeof this.checkPermission) {
    this.checkPermission = handler;
  }
}

export class Printers {
  installed: Electron.PrinterInfo[] = [];
  jobs: { page: string | undefined; options: Electron.WebContentsPrintOptions }[] = [];
  failureReason = '';
}

type ContentsMethods = 'loadURL' | 'getURL' | 'reload' | 'send' | 'isDestroyed' | 'getPrintersAsync' | 'print';

export class WebContents extends EventEmitter implements Pick<Electron.WebContents, ContentsMethods> {
  url = '';
  /** Set only once loading has finished, so that a print which comes too early is blank. */
  page?: string;
  pageHeaders?: Headers;
  reloads = 0;
  /** The other end of `send`. */
  ipcRenderer = new EventEmitter();
  openWindow?: Parameters<Electron.WebContents['setWindowOpenHandler']>[0];
  #session: unknown;
  #printers: Printers;

  constructor(session: unknown, printers: Printers) {
    super();
    this.#session = session;
    this.#printers = printers;
  }

  async loadURL(url: string) {
    this.url = url;
    const response = await (this.#session instanceof Session
      ? this.#session.httpsHandler?.(new Request(url))
      : fetch(url));
    this.pageHeaders = response?.headers;
    this.page = await response?.text();
  }
  print(options: Electron.WebContentsPrintOptions = {}, callback?: (success: boolean, reason: string) => void) {
    if (options.pageSize && 'usePrinterDefaultPageSize' in options) throw new Error('Give only one page size');
    if (!options.pageSize && !options.usePrinterDefaultPageSize) throw new Error('Give a page size');
    const { failureReason, jobs } = this.#printers;
    if (!failureReason) jobs.push({ page: this.page, options });
    setImmediate(() => callback?.(!failureReason, failureReason));
  }
  getURL = () => this.url;
  reload() {
    this.reloads++;
  }
  send = (channel: string, ...args: unknown[]) => void this.ipcRenderer.emit(channel, {}, ...args);
  isDestroyed = () => false;
  getPrintersAsync = async () => this.#printers.installed;
  setWindowOpenHandler: Electron.WebContents['setWindowOpenHandler'] = (handler) => (this.openWindow = handler);
}

type WindowMethods = 'show' | 'hide' | 'focus' | 'close' | 'destroy' | 'restore' | 'maximize' | 'loadURL';
type WindowQueries = 'getNormalBounds' | 'isMinimized' | 'isMaximized' | 'isFullScreen' | 'isVisible' | 'isDestroyed';

export class Window extends EventEmitter implements Pick<Electron.BrowserWindow, WindowMethods | WindowQueries> {
  options: Electron.BrowserWindowConstructorOptions;
  webContents: WebContents;
  bounds: Electron.Rectangle;
  state = { visible: true, focused: false, minimized: false, maximized: false, destroyed: false };

  constructor(options: Electron.BrowserWindowConstructorOptions, printers: Printers) {
    super();
    const { x = 0, y = 0, width = 800, height = 600, show = true } = options;
    this.options = options;
    this.bounds = { x, y, width, height };
    this.state.visible = show;
    this.webContents = new WebContents(options.webPreferences?.session, printers);
  }

  show() {
    this.state.visible = true;
    this.emit('show');
  }
  close() {
    if (emitCancellable(this, 'close')) this.destroy();
  }
  hide = () => void (this.state.visible = false);
  focus = () => void (this.state.focused = true);
  destroy = () => void (this.state.destroyed = true);
  restore = () => void (this.state.minimized = false);
  maximize = () => void (this.state.maximized = true);
  loadURL = (url: string) => this.webContents.loadURL(url);
  getNormalBounds = () => this.bounds;
  isMinimized = () => this.state.minimized;
  isMaximized = () => this.state.maximized;
  isFullScreen = () => false;
  isVisible = () => this.state.visible;
  isDestroyed = () => this.state.destroyed;
}
