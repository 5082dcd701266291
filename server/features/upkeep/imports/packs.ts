// Rows cross between threads in small compressed packs. As objects, the largest file would take hundreds of megabytes.
import { deflateRawSync, inflateRawSync } from 'node:zlib';

const ROWS_PER_PACK = 200;

// A copy of its own size: zlib's buffer is a view of a larger one, all of which would cross.
const compress = (rows: unknown[]) => new Uint8Array(deflateRawSync(JSON.stringify(rows), { level: 1 }));

export function pack(rows: Iterable<unknown>) {
  const packs: Uint8Array[] = [];
  const waiting: unknown[] = [];
  for (const row of rows) {
    if (waiting.push(row) === ROWS_PER_PACK) packs.push(compress(waiting.splice(0)));
  }
  return [...packs, compress(waiting)];
}

export function* unpack<Row>(packs: Uint8Array[]): Generator<Row> {
  for (const bytes of packs) yield* JSON.parse(inflateRawSync(bytes).toString());
}
