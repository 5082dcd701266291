// A desktop entry is unescaped twice: once as a string, then as a command line.
const quote = (word: string) =>
  `"${word
    .replace(/["`$\\]/g, '\\$&')
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%')}"`;

/** The file that starts a program at login on Linux, where Electron has no call for it. */
export function autostartEntry(command: string[]) {
  return `[Desktop Entry]\nType=Application\nName=Hauldesk\nExec=${command.map(quote).join(' ')}\n`;
}

/** A desktop's own settings switch an entry off by adding a line to it. */
export const isSwitchedOff = (entry: string) => /^(Hidden=true|X-GNOME-Autostart-enabled=false)\s*$/m.test(entry);
