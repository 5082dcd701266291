import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import { logProblem } from './log.ts';
import { readPreferences, savePreferences } from './preferences.ts';
import { autostartEntry, isSwitchedOff } from './rules/autostart-entry.ts';

const program = () => process.env.APPIMAGE ?? process.execPath;
// In a checkout the executable is plain Electron, which must be told where the app is.
const programArguments = () => (app.isPackaged ? [] : [app.getAppPath()]);
const linuxEntry = () => join(app.getPath('appData'), 'autostart', 'hauldesk.desktop');

/** What the system says. `blocked` is an entry that someone switched off there, as in Task Manager. */
export function loginState(path = program()): 'on' | 'blocked' | 'absent' {
  if (process.platform === 'linux') {
    if (!existsSync(linuxEntry())) return 'absent';
    return isSwitchedOff(readFileSync(linuxEntry(), 'utf8')) ? 'blocked' : 'on';
  }
  const { openAtLogin, status } = app.getLoginItemSettings({ path, args: programArguments() });
  if (process.platform === 'darwin' && status === 'requires-approval') return 'blocked';
  if (process.platform === 'win32') {
    // This lookup reads the path as a command line, and would stop at the space in "Program Files".
    const { launchItems } = app.getLoginItemSettings({ path: `"${path}"` });
    if (launchItems.length > 0 && launchItems.every(({ enabled }) => !enabled)) return 'blocked';
  }
  return openAtLogin ? 'on' : 'absent';
}

export function setStartAtLogin(openAtLogin: boolean) {
  const args = programArguments();
  if (process.platform !== 'linux') app.setLoginItemSettings({ openAtLogin, args });
  else if (openAtLogin) {
    mkdirSync(dirname(linuxEntry()), { recursive: true });
    writeFileSync(linuxEntry(), autostartEntry([program(), ...args]));
  } else rmSync(linuxEntry(), { force: true });

  // macOS may refuse an unsigned app without a word. Then the next start tries again.
  savePreferences({ loginProgram: loginState() === 'absent' ? null : program() });
}

/** At the first start, and when an update or a move has changed the path. It never undoes a choice made in the system. */
export function renewStartAtLogin() {
  try {
    const { startAtLogin, loginProgram } = readPreferences();
    if (startAtLogin && loginProgram !== program() && loginState(loginProgram ?? undefined) !== 'blocked')
      setStartAtLogin(true);
  } catch (error) {
    logProblem('Start at login could not be set', error);
  }
}
