import { readFile } from 'node:fs/promises';
import { AppError } from '#shared/errors.ts';
import type { DataFolder } from '../data-folder.ts';
import { claimFile } from '../files/claims.ts';
import { isHeic, makeRendition, pictureRendition, type Picture } from '../files/pictures.ts';
import { hashFile, storedPath, storeFile } from '../files/store.ts';
import { fileReply } from './reply.ts';
import type { Upload } from './uploads.ts';

const acceptedTypes = {
  photo: { names: 'JPEG, PNG, WebP, HEIC', mimeTypes: ['image/jpeg', 'image/png', 'image/webp', 'image/heic'] },
  document: { names: 'PDF, PNG, JPEG', mimeTypes: ['application/pdf', 'image/png', 'image/jpeg'] },
};

/**
 * Types an upload by its bytes, proves that a picture can be shown, and stores it.
 * It is removed again when the request ends, unless `recordFile` has followed.
 */
export async function acceptUpload(folder: DataFolder, upload: Upload, kind: keyof typeof acceptedTypes) {
  if (upload.bytes === 0) throw new AppError('invalid_file', { fields: { [upload.field]: 'errors.invalid_file' } });

  const { fileTypeFromFile } = await import('file-type');
  const detected = (await fileTypeFromFile(upload.path).catch(() => undefined))?.mime ?? 'unknown';
  const mimeType = isHeic(detected) ? 'image/heic' : detected;
  const { names, mimeTypes } = acceptedTypes[kind];
  if (!mimeTypes.includes(mimeType)) {
    const values = { kinds: names };
    throw new AppError('wrong_file_type', {
      values,
      fields: { [upload.field]: { key: 'errors.wrong_file_type', values } },
    });
  }

  upload.release ??= await claimFile(folder, await hashFile(upload.path));
  if (mimeType.startsWith('image/')) await makeRendition(folder, { path: upload.path, mimeType }, 'thumbnail');
  return storeFile(folder, await readFile(upload.path), mimeType);
}

/** Answers with a stored file or its thumbnail. Browsers cannot show HEIC, so that goes out as JPEG. */
export async function storedFileReply(folder: DataFolder, file: Picture, size: 'full' | 'thumbnail') {
  if (size === 'full' && !isHeic(file.mimeType))
    return fileReply(storedPath(folder.files, file.hash), file.mimeType, file.hash);
  const rendition = size === 'full' ? 'large' : 'thumbnail';
  return fileReply(await pictureRendition(folder, file, rendition), 'image/jpeg', `${file.hash}-${rendition}`);
}
