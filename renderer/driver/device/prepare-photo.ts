import { t } from 'i18next';
import { inMegabytes, limits } from '#shared/limits.ts';
import type { NewPhoto } from '../outbox/entries.ts';

/** Enough for the small print of a scale ticket. */
const LONG_SIDE_PX = 2000;
const THUMBNAIL_PX = 240;
const JPEG_QUALITY = 0.85;
const HEADER_BYTES = 256 * 1024;

// By the first bytes, since a name says nothing. A browser would also draw an SVG, which is no photo.
const PHOTO_HEADER = /^(ÿØÿ|.PNG|GIF8|RIFF.{4}WEBP|.{4}ftyp)/s;
const HEIC_HEADER = /^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)/s;

const tooManyPixels = () => t('errors.image_too_large', { limit: limits.photoPixels / 1_000_000 });

/** The photo as it is stored and sent, upright and shrunk, or the reason that it cannot be used. */
export async function preparePhoto(file: File): Promise<NewPhoto | string> {
  if (file.size === 0) return t('errors.invalid_file');
  if (file.size > limits.fileBytes) return t('errors.file_too_large', { limit: inMegabytes(limits.fileBytes) });

  const url = URL.createObjectURL(file);
  try {
    const header = await file.slice(0, HEADER_BYTES).arrayBuffer();
    const headerText = new TextDecoder('latin1').decode(header);
    if (!PHOTO_HEADER.test(headerText)) return t('driver.photos.notAPhoto');

    const image = await loadImage(url);
    if (image)
      return image.naturalWidth * image.naturalHeight > limits.photoPixels ? tooManyPixels() : await shrink(image);

    // Only Safari draws HEIC. From any other browser it goes as it is, and the server converts it.
    const pixels = HEIC_HEADER.test(headerText) ? heicPixels(header, headerText) : 0;
    if (pixels === 0) return t('errors.invalid_file');
    if (pixels > limits.photoPixels) return tooManyPixels();
    return { bytes: await file.arrayBuffer(), type: 'image/heic', thumbnail: null };
  } catch {
    return t('errors.invalid_file');
  } finally {
    URL.revokeObjectURL(url);
  }
}

function loadImage(url: string) {
  return new Promise<HTMLImageElement | null>((resolve) => {
    const image = new Image();
    image.addEventListener('load', () => resolve(image));
    image.addEventListener('error', () => resolve(null));
    image.src = url;
  });
}

/** A HEIC file states the width and height of each picture and tile in it, in boxes named `ispe`. */
function heicPixels(header: ArrayBuffer, headerText: string) {
  const numbers = new DataView(header);
  const boxes = [...headerText.matchAll(/ispe.{12}/gs)];
  return Math.max(0, ...boxes.map(({ index }) => numbers.getUint32(index + 8) * numbers.getUint32(index + 12)));
}

async function shrink(image: HTMLImageElement): Promise<NewPhoto> {
  const canvas = draw(image, LONG_SIDE_PX);
  const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY));
  if (!jpeg) throw new Error('The browser could not encode the photo.');
  const thumbnail = draw(canvas, THUMBNAIL_PX).toDataURL('image/jpeg', 0.7);
  // Safari frees a canvas late, and refuses new ones past a total size.
  canvas.width = 0;
  return { bytes: await jpeg.arrayBuffer(), type: jpeg.type, thumbnail };
}

/** Drawing applies the camera's orientation, so a sideways photo comes out upright. */
function draw(source: HTMLImageElement | HTMLCanvasElement, longSidePx: number) {
  const scale = Math.min(1, longSidePx / Math.max(source.width, source.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(source.width * scale));
  canvas.height = Math.max(1, Math.round(source.height * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no memory left for a canvas.');
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}
