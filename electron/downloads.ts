import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { app, BrowserWindow, session } from 'electron';
import { currentTexts, readPreferences, savePreferences } from './preferences.ts';
import { showDialog, type MainWindow } from './window.ts';

/** Every PDF, export and backup gets the system's save dialog, opened where the last one was saved. */
export function askWhereToSave(desk: MainWindow) {
  session.defaultSession.on('will-download', (_event, item, contents) => {
    const t = currentTexts();
    const { saveFolder } = readPreferences();
    const name = item.getFilename();
    const extension = extname(name).slice(1);

    item.setSaveDialogOptions({
      title: t('desktop.saveAs'),
      defaultPath: join(saveFolder && existsSync(saveFolder) ? saveFolder : app.getPath('downloads'), name),
      // Without a filter, Windows drops the extension when the name is retyped.
      filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
    });

    item.once('done', (_doneEvent, state) => {
      // A link that opens a new window and turns out to be a file leaves that window empty.
      if (contents && !contents.isDestroyed() && !contents.getURL()) BrowserWindow.fromWebContents(contents)?.close();
      if (state === 'completed') savePreferences({ saveFolder: dirname(item.getSavePath()) });
      if (state !== 'interrupted') return;
      void showDialog(desk, {
        type: 'error',
        message: t('desktop.failure.notSaved', { name }),
        detail: t('desktop.failure.notSavedHint'),
        buttons: [t('desktop.ok')],
      });
    });
  });
}
