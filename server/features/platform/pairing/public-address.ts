import type { Request } from 'express';
import type { Db } from '#server/db/connection.ts';
import { readSettings } from '#server/db/settings.ts';
import { isTunnelled } from '#server/http/caller.ts';

const hostnameOf = (url: string) => URL.parse(url)?.hostname.replace(/\.$/, '');

// The desktop window calls by these, and must stay able to put a mistaken public address right.
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Also true of what a tunnel sends to the wrong port. A header can only make a request public, never private. */
export function isPublic(db: Db, req: Request) {
  if (isTunnelled(req) || req.get('Tailscale-Funnel-Request') !== undefined) return true;

  const publicName = hostnameOf(readSettings(db).publicUrl ?? '');
  if (!publicName || LOOPBACK.test(publicName)) return false;
  const hosts = [req.headers.host ?? '', ...(req.get('X-Forwarded-Host')?.split(',') ?? [])];
  return [req.originalUrl, ...hosts.map((host) => `http://${host.trim()}`)].some(
    (url) => hostnameOf(url) === publicName,
  );
}

export const isPairingOn = (db: Db) => readSettings(db).publicAccess === 'paired';

export const publicOrigin = (db: Db) => URL.parse(readSettings(db).publicUrl ?? '')?.origin;
