const BATCH_SIZE = 250;

/** Loads a few rows at a time, as the download is read. */
export function* inBatches<Key, Row>(keys: Key[], load: (batch: Key[]) => Row[]) {
  for (let start = 0; start < keys.length; start += BATCH_SIZE) yield load(keys.slice(start, start + BATCH_SIZE));
}
