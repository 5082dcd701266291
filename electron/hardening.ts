import { app, session, shell, type WebContents, type WebPreferences } from 'electron';
import { appIcon } from './icon.ts';
import { logProblem } from './log.ts';
import { linkTarget } from './rules/link-policy.ts';

export const lockedDown = {
  contextIsolation: true,
  sandbox: true,
  nodeIntegration: false,
  spellcheck: false,
} satisfies WebPreferences;

const grantedPermissions = ['clipboard-sanitized-write', 'fullscreen'];
const PDF_VIEWER_URL = 'chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai/';

/** With a language set, Chromium downloads its dictionary from the internet. Call this before the app is ready. */
export function preventDictionaryDownloads() {
  app.on('session-created', (created) => created.setSpellCheckerLanguages([]));
}

/** Chromium's PDF viewer saves through the file system interface, to the one file that the user picks. */
function isGranted(permission: string, askerUrl: string) {
  if (permission !== 'fileSystem') return grantedPermissions.includes(permission);
  return `${askerUrl}/`.startsWith(PDF_VIEWER_URL);
}

export function limitPermissions() {
  session.defaultSession.setPermissionCheckHandler((_contents, permission, origin) => isGranted(permission, origin));
  session.defaultSession.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(isGranted(permission, requestingUrl)),
  );
}

/** Keeps a window, and every window it opens, on our own pages. */
export function confineToOrigin(contents: WebContents, origin: string) {
  function mayOpenHere(url: string) {
    const target = linkTarget(url, origin);
    if (target === 'outside') shell.openExternal(url).catch((error) => logProblem('A link did not open', error));
    return target === 'app';
  }
  function guardNavigation(event: { url: string; preventDefault(): void }) {
    if (!mayOpenHere(event.url)) event.preventDefault();
  }

  contents.on('will-navigate', guardNavigation);
  contents.on('will-redirect', (event) => {
    if (event.isMainFrame) guardNavigation(event);
  });
  contents.on('did-create-window', (child) => confineToOrigin(child.webContents, origin));
  contents.setWindowOpenHandler(({ url }) => {
    if (!mayOpenHere(url)) return { action: 'deny' };
    // `plugins` is Chromium's PDF viewer.
    const webPreferences = { ...lockedDown, plugins: true };
    return {
      action: 'allow',
      overrideBrowserWindowOptions: { icon: appIcon(256), autoHideMenuBar: true, webPreferences },
    };
  });
}
