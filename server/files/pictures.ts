import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { imageSize } from 'image-size';
import pLimit from 'p-limit';
import { AppError } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import type { DataFolder } from '../data-folder.ts';
import { runWorker } from '../workers.ts';
import { hashBytes, storedPath, writeDurably } from './store.ts';

const longestSides = { thumbnail: 400, medium: 1000, large: 2000 };
type Rendition = keyof typeof longestSides;
export type Picture = { hash: string; mimeType: string };

const JPEG_QUALITY = 80;

// A decoded photo can take 400 MB. One at a time bounds that, and leaves a core for the desks.
const oneAtATime = pLimit(1);

export const isHeic = (mimeType: string) => /^image\/hei[cf]/.test(mimeType);

const renditionPath = (folder: DataFolder, hash: string, rendition: Rendition) =>
  join(folder.thumbnails, hash.slice(0, 2), `${hash}-${rendition}.jpg`);

export const renditionPaths = (folder: DataFolder, hash: string) =>
  (['thumbnail', 'medium', 'large'] as const).map((rendition) => renditionPath(folder, hash, rendition));

/** The path of an upright JPEG of a stored picture, made now if it is not there. */
export async function pictureRendition(folder: DataFolder, { hash, mimeType }: Picture, rendition: Rendition) {
  const path = renditionPath(folder, hash, rendition);
  if (existsSync(path)) return path;
  const original = storedPath(folder.files, hash);
  if (!existsSync(original)) throw new AppError('not_found');
  return makeRendition(folder, { path: original, mimeType }, rendition);
}

export function makeRendition(folder: DataFolder, source: { path: string; mimeType: string }, rendition: Rendition) {
  return oneAtATime(async () => {
    const content = await readFile(source.path);
    const path = renditionPath(folder, hashBytes(content), rendition);
    if (existsSync(path)) return path;

    const jpeg = await shrink(content, source.mimeType, longestSides[rendition]).catch((cause: unknown) => {
      throw cause instanceof AppError ? cause : new AppError('invalid_file', { cause });
    });
    await writeDurably(path, jpeg);
    return path;
  });
}

async function shrink(content: Buffer, mimeType: string, longestSide: number) {
  // Read from the header, because a small file can unpack to a huge picture.
  const header = imageSize(content);
  if ([header, ...(header.images ?? [])].some(({ width, height }) => width * height > limits.photoPixels)) {
    throw new AppError('image_too_large', { values: { limit: limits.photoPixels / 1_000_000 } });
  }

  const { ResizeFilterType, Transformer } = await import('@napi-rs/image');
  const decoded = isHeic(mimeType) ? await runWorker<DecodedPixels>(import.meta.url, 'heic', content) : undefined;
  const picture = decoded
    ? Transformer.fromRgbaPixels(decoded.data, decoded.width, decoded.height)
    : new Transformer(content).rotate();

  const isOnItsSide = !decoded && (header.orientation ?? 1) >= 5;
  const { width, height } = decoded ?? (isOnItsSide ? { width: header.height, height: header.width } : header);
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const scaled = (pixels: number) => Math.max(1, Math.round(pixels * scale));
  return picture.resize(scaled(width), scaled(height), ResizeFilterType.Triangle).jpeg(JPEG_QUALITY);
}

type DecodedPixels = { width: number; height: number; data: Uint8ClampedArray };
