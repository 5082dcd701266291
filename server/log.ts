import { mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import pino from 'pino';
import type { DataFolder } from './data-folder.ts';

const ROTATE_AT_BYTES = 5 * 1024 * 1024;
const CHECK_EVERY_MS = 60_000;
const OLD_FILES_KEPT = 5;

/** The current log keeps one name, so that a message can tell the user where it is. */
const logFileIn = (folder: DataFolder) => join(folder.logs, 'hauldesk.log');

export function openLog(folder: DataFolder) {
  mkdirSync(folder.logs, { recursive: true });
  const file = logFileIn(folder);
  // Synchronous, so that the last line before a crash is on disk. `maxLength` bounds what waits on a full disk.
  const stream = pino.destination({ dest: file, sync: true, maxLength: ROTATE_AT_BYTES });
  // A log that cannot be written must not stop the server.
  stream.on('error', () => {});

  const log = pino(
    {
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      redact: ['*.password', '*.token', '*.apiKey', '*.body'],
    },
    stream,
  );

  const timer = setInterval(() => {
    try {
      if (statSync(file).size < ROTATE_AT_BYTES) return;
      shiftFiles(file);
      stream.reopen();
    } catch (error) {
      log.warn({ err: error }, 'The log could not be rotated');
    }
  }, CHECK_EVERY_MS).unref();

  function close() {
    clearInterval(timer);
    log.level = 'silent';
    stream.destroy();
  }
  return { log, file, close };
}

function shiftFiles(file: string) {
  const aged = (age: number) => (age === 0 ? file : `${file}.${age}`);
  rmSync(aged(OLD_FILES_KEPT), { force: true });
  for (let age = OLD_FILES_KEPT - 1; age >= 0; age--) {
    if (statSync(aged(age), { throwIfNoEntry: false })) renameSync(aged(age), aged(age + 1));
  }
}
