import { readFile } from 'node:fs/promises';
import { imageSize } from 'image-size';
import type { Logo } from '#shared/schemas/views/receipts.ts';
import type { Context } from '#server/context.ts';
import type { DataFolder } from '#server/data-folder.ts';
import type { Db } from '#server/db/connection.ts';
import { storedLogo } from '#server/db/logo.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { pictureRendition, type Picture } from '#server/files/pictures.ts';
import { recordFile, storedPath, type StoredFile } from '#server/files/store.ts';

const MAX_SIDE_PIXELS = 600;
const JPEG_QUALITY = 92;

export function showLogo(db: Db): Logo {
  const { file } = storedLogo.read(db);
  return { url: file && `/api/receipts/logo.jpg?version=${file.hash.slice(0, 12)}` };
}

export function setLogo(context: Context, file: StoredFile | null) {
  if (file) recordFile(context, file);
  storedLogo.write(context.db, { file: file && { hash: file.hash, mimeType: file.mimeType } });
  recordEvent(context, { entity: 'settings', entityId: null, kind: file ? 'logo-set' : 'logo-removed' });
  return showLogo(context.db);
}

/** A logo is often see-through, which a plain JPEG would turn black. */
async function onWhite(content: Buffer) {
  const { Transformer } = await import('@napi-rs/image');
  const original = imageSize(content);
  const scale = Math.min(1, MAX_SIDE_PIXELS / Math.max(original.width, original.height));
  const scaled = (pixels: number) => Math.max(1, Math.round(pixels * scale));
  const small = await new Transformer(content).resize(scaled(original.width), scaled(original.height)).png();

  const { width, height } = imageSize(small);
  const paper = Transformer.fromRgbaPixels(Buffer.alloc(width * height * 4, 255), width, height);
  return paper.overlay(small, 0, 0).jpeg(JPEG_QUALITY);
}

export async function logoJpeg(db: Db, folder: DataFolder) {
  const { file } = storedLogo.read(db);
  return file && printableLogo(folder, file);
}

/** Any logo that the company has had, as a JPEG. */
export async function printableLogo(folder: DataFolder, file: Picture) {
  const mayBeSeeThrough = file.mimeType === 'image/png' || file.mimeType === 'image/webp';
  if (mayBeSeeThrough) return onWhite(await readFile(storedPath(folder.files, file.hash)));
  return readFile(await pictureRendition(folder, file, 'thumbnail'));
}
