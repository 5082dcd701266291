// Brings out races. With HAULDESK_SLOW_REPLIES_MS set, one in five of a browser's requests waits up to that long.
import { Server } from 'node:http';

const SHARE_HELD = 0.2;

export function slowRepliesIfAsked() {
  const longestMs = Number(process.env.HAULDESK_SLOW_REPLIES_MS);
  if (!longestMs) return;
  const emit = Reflect.get(Server.prototype, 'emit');
  Server.prototype.emit = function (name, ...values) {
    const [request] = values;
    const isFromBrowser = name === 'request' && request.headers['user-agent']?.includes('Chrome');
    if (!isFromBrowser || Math.random() >= SHARE_HELD) return emit.call(this, name, ...values);
    setTimeout(() => request.socket.destroyed || emit.call(this, name, ...values), Math.random() * longestMs);
    return true;
  };
}
