import { app, BrowserWindow, Menu, shell, type MenuItemConstructorOptions as Item } from 'electron';
import type { TFunction } from 'i18next';
import { appIcon } from './icon.ts';
import { currentTexts } from './preferences.ts';
import { askToQuit } from './quitting.ts';
import { showDialog, showPage, type MainWindow } from './window.ts';

const separator: Item = { type: 'separator' };
const pages = ['dashboard', 'jobs', 'customers', 'inventory', 'reconciliation'] as const;

export function appItems(desk: MainWindow, t: TFunction) {
  const { dataDir, url, logFile } = desk.server;
  const showAbout = () =>
    showDialog(desk, {
      icon: appIcon(64),
      message: t('desktop.about.title', { version: app.getVersion() }),
      detail: t('desktop.about.detail', { url, folder: dataDir }),
      buttons: [t('desktop.ok')],
    });
  return {
    settings: {
      label: t('desktop.menu.settings'),
      accelerator: 'CmdOrCtrl+,',
      click: () => showPage(desk, '/settings'),
    },
    openDataFolder: { label: t('desktop.menu.openDataFolder'), click: () => void shell.openPath(dataDir) },
    showLog: { label: t('desktop.menu.showLog'), click: () => shell.showItemInFolder(logFile) },
    about: { label: t('desktop.menu.about'), click: () => void showAbout() },
    quit: { label: t('desktop.menu.quit'), accelerator: 'CmdOrCtrl+Q', click: () => void askToQuit(desk) },
  } satisfies Record<string, Item>;
}

function editItems(t: TFunction): Item[] {
  const item = (role: 'undo' | 'redo' | 'cut' | 'copy' | 'paste' | 'selectAll') => ({
    role,
    label: t(`desktop.menu.${role}`),
  });
  return [item('undo'), item('redo'), separator, item('cut'), item('copy'), item('paste'), item('selectAll')];
}

function viewItems(t: TFunction): Item[] {
  return [
    { role: 'reload', label: t('desktop.menu.reload') },
    separator,
    // The role's own shortcut needs Shift on most keyboards.
    { role: 'zoomIn', label: t('desktop.menu.zoomIn'), accelerator: 'CmdOrCtrl+=' },
    { role: 'zoomOut', label: t('desktop.menu.zoomOut') },
    { role: 'resetZoom', label: t('desktop.menu.resetZoom') },
    { role: 'togglefullscreen', label: t('desktop.menu.fullScreen') },
    ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const]),
  ];
}

function goItems(desk: MainWindow, t: TFunction): Item[] {
  return [
    {
      label: t('desktop.menu.back'),
      accelerator: process.platform === 'darwin' ? 'Cmd+[' : 'Alt+Left',
      click: () => desk.window.webContents.navigationHistory.goBack(),
    },
    separator,
    ...pages.map((page, index) => ({
      label: t(`desktop.menu.${page}`),
      accelerator: `CmdOrCtrl+${index + 1}`,
      click: () => showPage(desk, page === 'dashboard' ? '/' : `/${page}`),
    })),
  ];
}

export function showMenu(desk: MainWindow) {
  const t = currentTexts();
  const isMac = process.platform === 'darwin';
  const { settings, openDataFolder, showLog, about, quit } = appItems(desk, t);
  const hide: Item = { role: 'hide', label: t('desktop.menu.hide') };
  const close: Item = { role: 'close', label: t('desktop.menu.close') };
  const print: Item = {
    label: t('desktop.menu.print'),
    accelerator: 'CmdOrCtrl+P',
    // Electron must be told which paper, or it assumes A4 or throws.
    click: () => BrowserWindow.getFocusedWindow()?.webContents.print({ usePrinterDefaultPageSize: true }),
  };

  const template: Item[] = [
    ...(isMac ? [{ label: app.name, submenu: [about, settings, separator, hide, quit] }] : []),
    {
      label: t('desktop.menu.file'),
      submenu: isMac ? [print, openDataFolder, close] : [print, settings, openDataFolder, separator, close, quit],
    },
    { label: t('desktop.menu.edit'), submenu: editItems(t) },
    { label: t('desktop.menu.view'), submenu: viewItems(t) },
    { label: t('desktop.menu.go'), submenu: goItems(desk, t) },
    { label: t('desktop.menu.help'), submenu: isMac ? [showLog] : [showLog, about] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

/** Electron has no right-click menu of its own, and people paste with the mouse. */
export function offerEditMenu({ window }: MainWindow) {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    const items = editItems(currentTexts()).filter(({ role }) => isEditable || (selectionText && role === 'copy'));
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
  });
}
