import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromBufferPromise } from 'yauzl';
import { zipStream } from './zip.ts';

const NOON = new Date(2027, 2, 15, 12, 30, 10);

async function listOf(entries) {
  const archive = await fromBufferPromise(await buffer(zipStream(entries, NOON)));
  return { archive, listed: await Array.fromAsync(archive.eachEntry()) };
}

test('another program reads back each name, time and content, stored or compressed', async () => {
  const chunks = fc.array(fc.uint8Array({ maxLength: 300 }).map((bytes) => Buffer.from(bytes)));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.record({ chunks, isStreamed: fc.boolean() })), async (files) => {
      const entries = files.map((file, position) => ({
        name: `año/${position}.bin`,
        content: file.isStreamed ? Readable.from(file.chunks) : Buffer.concat(file.chunks),
      }));
      const { archive, listed } = await listOf(entries);

      expect(listed.map(({ fileName }) => fileName)).toEqual(entries.map(({ name }) => name));
      for (const [position, entry] of listed.entries()) {
        const content = Buffer.concat(files[position].chunks);
        expect(content.equals(await buffer(await archive.openReadStreamPromise(entry)))).toBe(true);
        expect([entry.crc32, entry.getLastModDate()]).toEqual([crc32(content), NOON]);
      }
    }),
    { seed: 4870, numRuns: 40 },
  );
});

test('more entries than the old format can count are all listed', async () => {
  const entries = Array.from({ length: 66_000 }, (_, number) => ({ name: `${number}`, content: Buffer.from('x') }));
  const { listed } = await listOf(entries);
  expect(listed.map(({ fileName }) => fileName).join()).toBe(entries.map(({ name }) => name).join());
});

test('a source that fails breaks the download instead of ending it early', async () => {
  function* failing() {
    yield Buffer.from('a start');
    throw new Error('The disk went away');
  }
  await expect(listOf([{ name: 'cut.csv', content: Readable.from(failing()) }])).rejects.toThrow('The disk went away');
});
