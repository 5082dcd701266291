import type * as Electron from 'electron';

const unquoted = (path: string) => path.replace(/^"(.*)"$/, '$1');

/** What Windows or macOS keeps between starts, behind the calls as Electron makes them. */
class LoginItems {
  entry?: { path: string; args: string[]; enabled: boolean };
  /** As macOS may do with an unsigned app. */
  refusesInSilence = false;

  set({ openAtLogin = false, path = process.execPath, args = [], enabled = true }: Electron.Settings) {
    if (process.platform === 'linux') throw new Error('Electron has no login items on Linux');
    if (args.some((arg) => arg.startsWith('"'))) throw new Error('Electron quotes each argument itself');
    if (!this.refusesInSilence) this.entry = openAtLogin ? { path, args, enabled } : undefined;
  }

  get({ path = process.execPath, args = [] }: Electron.LoginItemSettingsOptions = {}): Electron.LoginItemSettings {
    const { entry } = this;
    const isMac = process.platform === 'darwin';
    // Windows' list is looked up by the first word of a command line.
    const program = path.startsWith('"') ? unquoted(path) : path.split(' ')[0];
    const launchItems =
      !isMac && entry && entry.path === program ? [{ ...entry, name: 'app', scope: 'user' as const }] : [];
    const isSameCommand = entry?.path === unquoted(path) && entry.args.join() === args.join();
    return {
      // On Windows it stays true when Task Manager has disabled the entry.
      openAtLogin: isMac ? entry?.enabled === true : isSameCommand,
      status: entry ? (entry.enabled ? 'enabled' : 'requires-approval') : 'not-registered',
      executableWillLaunchAtLogin: launchItems.some(({ enabled }) => enabled),
      launchItems,
      wasOpenedAtLogin: false,
    };
  }
}

const byPc = new Map<string, LoginItems>();

export function loginItemsOf(home: string) {
  const items = byPc.get(home) ?? new LoginItems();
  byPc.set(home, items);
  return items;
}
