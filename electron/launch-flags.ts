import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { AppError } from '#shared/errors.ts';

const MAX_PORT = 65_535;
const text = { type: 'string' } as const;
const options = { data: text, host: text, port: text, 'https-port': text, profile: text };

function flag(name: keyof typeof options) {
  // Not strict: Chromium and the system add switches of their own.
  const value = parseArgs({ args: process.argv.slice(1), options, strict: false }).values[name];
  return typeof value === 'string' ? value : undefined;
}

function portFlag(name: 'port' | 'https-port') {
  const value = flag(name);
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) <= MAX_PORT) return Number(value);
  throw new AppError('invalid_input', { reason: { key: 'desktop.failure.badPort', values: { flag: `--${name}` } } });
}

const folder = (path: string | undefined) => (path ? resolve(path) : undefined);

/** Where this PC's sign-in and preferences are kept, for a run that must leave the usual ones alone. */
export const profileFolder = () => folder(flag('profile'));

/** The same flags as `hauldesk serve`. */
export function serverFlags() {
  return {
    dataDir: folder(flag('data')),
    host: flag('host'),
    port: portFlag('port'),
    httpsPort: flag('https-port') === 'off' ? ('off' as const) : portFlag('https-port'),
  };
}
