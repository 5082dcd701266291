import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import type { LiveNotice } from '#shared/live.ts';

type ReplyParts = {
  status?: number;
  body?: unknown;
  headers?: Record<string, string>;
  notice?: LiveNotice;
  /** Writes something other than JSON. */
  send?: (res: Response) => unknown;
};

/** An answer that needs more than a JSON body with the route's usual status. */
export class Reply {
  readonly parts: ReplyParts;

  constructor(parts: ReplyParts) {
    this.parts = parts;
  }
}

export const success = { success: true } as const;

type Download = { fileName: string; contentType: string; content: Uint8Array | Readable; inline?: boolean };

export function download({ fileName, contentType, content, inline }: Download) {
  return new Reply({
    async send(res) {
      res.attachment(fileName).type(contentType);
      if (inline) res.set('Content-Disposition', res.get('Content-Disposition')?.replace('attachment', 'inline'));
      if (content instanceof Readable) await pipeline(content, res);
      else res.send(Buffer.from(content.buffer, content.byteOffset, content.byteLength));
    },
  });
}

/** A file from the data folder. A browser may keep it, but asks again each time, so the permission is checked each time. */
export function fileReply(path: string, contentType: string, etag: string) {
  const headers = { 'Content-Type': contentType, 'Cache-Control': 'private, no-cache', ETag: `"${etag}"` };
  return new Reply({
    send: (res) =>
      new Promise<void>((resolve, reject) => {
        res.sendFile(path, { headers, dotfiles: 'allow', lastModified: false }, (error) =>
          error ? reject(error) : resolve(),
        );
      }),
  });
}
