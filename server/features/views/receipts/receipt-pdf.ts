import { readFile } from 'node:fs/promises';
import type { TFunction } from 'i18next';
import { locationText } from '#shared/rules/dispatch/field-actions.ts';
import { formatInstant } from '#shared/rules/views/receipt/rows.ts';
import { stepLabel } from '#shared/rules/work/photo-steps.ts';
import type { Receipt } from '#shared/schemas/views/receipts.ts';
import type { Photo } from '#shared/schemas/work/photos.ts';
import type { Context } from '#server/context.ts';
import { readSettings } from '#server/db/settings.ts';
import { requirePhotoFile } from '#server/features/work/photos/index.ts';
import { renderPdf } from '#server/files/pdf.ts';
import { pictureRendition } from '#server/files/pictures.ts';
import type { Services } from '#server/services.ts';
import { logoJpeg } from './logo.ts';
import { pdfLayout, type ProofPhoto } from './pdf-layout.ts';

// With more, the photos go in small, or the file would be too large to mail.
const MAX_LARGE_PHOTOS = 20;

type PdfRequest = { context: Context; services: Services; t: TFunction };

/** A picture that is lost, or is only a link, must not cost the customer their receipt. */
async function ifReadable({ log }: Services, read: () => Promise<Buffer | null>) {
  try {
    return await read();
  } catch (error) {
    log.warn({ err: error }, 'A picture was left out of a receipt');
    return null;
  }
}

async function proofPhoto(request: PdfRequest, photo: Photo, size: 'large' | 'thumbnail'): Promise<ProofPhoto> {
  const { context, services, t } = request;
  const jpeg = await ifReadable(services, async () =>
    readFile(await pictureRendition(services.folder, requirePhotoFile(context, photo.id), size)),
  );
  const caption = [
    stepLabel(photo.step, t),
    [formatInstant(photo.timestamp, context.timeZone), photo.driver].filter(Boolean).join(' · '),
    locationText(photo.gpsLocation, t),
    !jpeg && t('receipts.photoMissing'),
  ];
  return { jpeg, caption: caption.filter(Boolean).join('\n') };
}

export async function receiptPdf(request: PdfRequest, receipt: Receipt, jobPhotos: Photo[]) {
  const { services, t } = request;
  const { paperSize } = readSettings(services.db).receipt;
  const size = jobPhotos.length > MAX_LARGE_PHOTOS ? 'thumbnail' : 'large';
  const [logo, photos] = await Promise.all([
    ifReadable(services, () => logoJpeg(services.db, services.folder)),
    Promise.all(jobPhotos.map((photo) => proofPhoto(request, photo, size))),
  ]);
  return renderPdf(pdfLayout(receipt, { paperSize, logo, proof: { title: t('receipts.proof'), photos } }));
}
