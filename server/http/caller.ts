import type { IncomingMessage } from 'node:http';
import type { Request } from 'express';
import { translator } from '#shared/i18n.ts';
import type { Language } from '#shared/texts.ts';

// A tunnel connects from loopback, as anything on this PC can, so forwarded headers count only on its own port.
const tunnelled = new WeakSet<IncomingMessage>();

export const markAsTunnelled = (req: IncomingMessage) => void tunnelled.add(req);
export const isTunnelled = (req: IncomingMessage) => tunnelled.has(req);

/** A proxy appends to these headers, so only the last entry is its own word. */
function forwarded(req: Request, header: string) {
  return isTunnelled(req) ? req.get(header)?.split(',').at(-1)?.trim() : undefined;
}

export const clientAddress = (req: Request) =>
  forwarded(req, 'X-Forwarded-For') ?? req.socket.remoteAddress ?? 'unknown';

export const isSecure = (req: Request) => req.secure || forwarded(req, 'X-Forwarded-Proto') === 'https';

/** The paired device that each request came from. A session that it starts belongs to that device. */
export const deviceIds = new WeakMap<IncomingMessage, number>();

export const languageOf = (req: Request): Language => (req.acceptsLanguages('en', 'es') === 'es' ? 'es' : 'en');

export const translatorFor = (req: Request) => translator(languageOf(req));
