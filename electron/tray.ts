import { Menu, Tray } from 'electron';
import { appIcon } from './icon.ts';
import { appItems } from './menu.ts';
import { currentTexts } from './preferences.ts';
import { bringForward, type MainWindow } from './window.ts';

// Kept here, or the garbage collector would take the icon away.
let tray: Tray | undefined;

/** Also puts a tray that is already there into the present language. */
export function showTray(desk: MainWindow) {
  const t = currentTexts();
  const { openDataFolder, quit } = appItems(desk, t);
  const open = () => bringForward(desk);

  tray ??= new Tray(appIcon(process.platform === 'darwin' ? 18 : 32)).on('click', open);
  tray.setToolTip(t('desktop.tray.tooltip'));
  tray.setContextMenu(
    Menu.buildFromTemplate([
      { label: t('desktop.menu.open'), click: open },
      openDataFolder,
      { type: 'separator' },
      quit,
    ]),
  );
}
