import { isUtf8 } from 'node:buffer';

const SNIFFED_BYTES = 400;

// As a stream, because some Node versions otherwise read Windows-1252 as Latin-1 and lose its quotes and dashes.
const decodeAs = (encoding: string, bytes: Uint8Array) => new TextDecoder(encoding).decode(bytes, { stream: true });

/** UTF-8 or UTF-16, with or without a byte-order mark, else what Excel writes on Windows or on a Mac. */
export function decodeText(bytes: Buffer) {
  const wide = wideEncoding(bytes);
  if (wide) return decodeAs(wide, bytes);
  if (isUtf8(bytes)) return decodeAs('utf-8', bytes);

  const windows = decodeAs('windows-1252', bytes);
  const mac = decodeAs('macintosh', bytes);
  return countSpanishLetters(mac) > countSpanishLetters(windows) && !/\r\n/.test(mac) ? mac : windows;
}

function wideEncoding(bytes: Buffer) {
  const mark = bytes.toString('hex', 0, 2);
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const isZeroAtEvery = (parity: number) =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (mark === 'fffe' || isZeroAtEvery(1)) return 'utf-16le';
  return mark === 'feff' || isZeroAtEvery(0) ? 'utf-16be' : undefined;
}

// Not í: its Mac byte is the Windows apostrophe of O’Brien.
const countSpanishLetters = (text: string) => text.match(/[a-z][áéóúñ][a-z]/g)?.length ?? 0;
