import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inspect } from 'node:util';
import { app } from 'electron';

/** Apart from the server's log, because the data folder may be the very thing that failed. */
export const desktopLogFile = () => join(app.getPath('userData'), 'desktop.log');

/** Synchronous, so that the line is on disk before a failing process ends. */
export function logProblem(what: string, cause: unknown) {
  const line = `${new Date().toISOString()} ${what}: ${inspect(cause)}\n`;
  try {
    mkdirSync(dirname(desktopLogFile()), { recursive: true });
    appendFileSync(desktopLogFile(), line);
  } catch {
    console.error(line);
  }
}
