// A ZIP writer. The libraries keep an object for each entry, and one rescans them all at every new one: ten years of
// photos then take hours and a gigabyte. This keeps only the bytes of the directory. The format is PKWARE's APPNOTE.
import { pipeline, Readable } from 'node:stream';
import { crc32, createDeflateRaw } from 'node:zlib';

/** A buffer is stored as it is, and a stream is compressed. Either must be under 4 GB; the archive may be any size. */
export type ZipEntry = { name: string; content: Buffer | Readable };

type Sizes = { checksum: number; packed: number; unpacked: number };

const signatures = {
  entry: 0x04034b50,
  sizes: 0x08074b50,
  listing: 0x02014b50,
  end64: 0x06064b50,
  end64Locator: 0x07064b50,
  end: 0x06054b50,
};
const flags = { utf8Name: 0x800, sizesFollow: 0x8 };
const methods = { stored: 0, deflated: 8 };
const versions = { plain: 20, zip64: 45 };
const [MOST_16, MOST_32] = [0xffff, 0xffffffff];
const LISTINGS_PER_CHUNK = 1000;

/** Little-endian integers, each given as its width in bytes and its value. */
function record(...fields: [width: 2 | 4 | 8, value: number][]) {
  const bytes = Buffer.allocUnsafe(fields.reduce((total, [width]) => total + width, 0));
  let at = 0;
  for (const [width, value] of fields)
    at = width === 8 ? bytes.writeBigUInt64LE(BigInt(value), at) : bytes.writeUIntLE(value, at, width);
  return bytes;
}

function dosTime(at: Date) {
  const day = ((at.getFullYear() - 1980) << 9) | ((at.getMonth() + 1) << 5) | at.getDate();
  return day * 0x10000 + ((at.getHours() << 11) | (at.getMinutes() << 5) | (at.getSeconds() >> 1));
}

const sizeFields = ({ checksum, packed, unpacked }: Sizes) => record([4, checksum], [4, packed], [4, unpacked]);

/** The part that an entry's own header and its listing in the directory share. */
function describe({ name, content }: ZipEntry, sizes: Sizes, time: number, extraBytes: number) {
  const isStored = Buffer.isBuffer(content);
  return Buffer.concat([
    record(
      [2, extraBytes > 0 ? versions.zip64 : versions.plain],
      [2, flags.utf8Name | (isStored ? 0 : flags.sizesFollow)],
      [2, isStored ? methods.stored : methods.deflated],
      [4, time],
    ),
    sizeFields(sizes),
    record([2, Buffer.byteLength(name)], [2, extraBytes]),
  ]);
}

/** Fills in `sizes` on the way. */
async function* deflate(content: Readable, sizes: Sizes) {
  async function* measured() {
    for await (const chunk of content) {
      sizes.checksum = crc32(chunk, sizes.checksum);
      sizes.unpacked += Buffer.byteLength(chunk);
      yield chunk;
    }
  }
  // A failure reaches the loop, because the pipeline destroys its last stream with it.
  const packed: AsyncIterable<Buffer> = pipeline(measured(), createDeflateRaw(), () => {});
  for await (const chunk of packed) {
    sizes.packed += chunk.length;
    yield chunk;
  }
  yield Buffer.concat([record([4, signatures.sizes]), sizeFields(sizes)]);
}

function listing(entry: ZipEntry, sizes: Sizes, time: number, offset: number) {
  const farOffset = offset >= MOST_32 ? record([2, 1], [2, 8], [8, offset]) : Buffer.alloc(0);
  return Buffer.concat([
    record([4, signatures.listing], [2, versions.zip64]),
    describe(entry, sizes, time, farOffset.length),
    // No comment, the first disk, and no attributes.
    record([2, 0], [2, 0], [2, 0], [4, 0], [4, Math.min(offset, MOST_32)]),
    Buffer.from(entry.name),
    farOffset,
  ]);
}

function ending(count: number, directoryAt: number, endAt: number) {
  const directoryBytes = endAt - directoryAt;
  const shortCount = Math.min(count, MOST_16);
  const plain = Buffer.concat([
    record([4, signatures.end], [4, 0], [2, shortCount], [2, shortCount]),
    record([4, directoryBytes], [4, Math.min(directoryAt, MOST_32)], [2, 0]),
  ]);
  if (count < MOST_16 && directoryAt < MOST_32) return plain;
  return Buffer.concat([
    record([4, signatures.end64], [8, 44], [2, versions.zip64], [2, versions.zip64], [8, 0]),
    record([8, count], [8, count], [8, directoryBytes], [8, directoryAt]),
    record([4, signatures.end64Locator], [4, 0], [8, endAt], [4, 1]),
    plain,
  ]);
}

/** A ZIP that is made while it is read. It asks for each entry only when the one before has gone out. */
export function zipStream(entries: Iterable<ZipEntry> | AsyncIterable<ZipEntry>, modifiedAt: Date) {
  const time = dosTime(modifiedAt);
  let written = 0;
  function counted(bytes: Buffer) {
    written += bytes.length;
    return bytes;
  }

  async function* parts() {
    const directory: Buffer[] = [];
    let count = 0;
    for await (const entry of entries) {
      const { name, content } = entry;
      const offset = written;
      const sizes = Buffer.isBuffer(content)
        ? { checksum: crc32(content), packed: content.length, unpacked: content.length }
        : { checksum: 0, packed: 0, unpacked: 0 };
      const header = [record([4, signatures.entry]), describe(entry, sizes, time, 0), Buffer.from(name)];
      yield counted(Buffer.concat(header));
      for await (const chunk of Buffer.isBuffer(content) ? [content] : deflate(content, sizes)) yield counted(chunk);

      directory.push(listing(entry, sizes, time, offset));
      if (++count % LISTINGS_PER_CHUNK === 0) directory.push(Buffer.concat(directory.splice(-LISTINGS_PER_CHUNK)));
    }

    const directoryAt = written;
    for (const chunk of directory) yield counted(chunk);
    yield ending(count, directoryAt, written);
  }
  return Readable.from(parts(), { objectMode: false });
}
