import { readFile } from 'node:fs/promises';
import { eq } from 'drizzle-orm';
import pLimit from 'p-limit';
import { AppError } from '#shared/errors.ts';
import { files } from '#server/db/schema/system.ts';
import { printableLogo } from '#server/features/views/receipts/index.ts';
import { pictureRendition, type Picture } from '#server/files/pictures.ts';
import { download } from '#server/http/reply.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { runWorker } from '#server/workers.ts';
import { renderPrint } from './layout/pages.ts';
import type { Paper, Pictures } from './paper.ts';

// A page or two is laid out sooner than a worker starts.
const MAX_ROWS_WITHOUT_WORKER = 60;
// With more, the photos go in small, or the file would not fit in memory.
const MAX_SHARP_PHOTOS = 500;
const workerHeap = { maxOldGenerationSizeMb: 1536 };

/** One long print at a time, so that memory stays bounded however many are asked for. */
const queueOf = oncePer((_services: Services) => pLimit(1));

type Hashes = (string | null)[];

/** A picture that is lost must not cost the customer their paper. */
export async function readPictures(
  { db, folder, log, stopping }: Services,
  { photos, logos }: { photos: Hashes; logos: Hashes },
) {
  const pictures: Pictures = new Map();
  async function add(hashes: Hashes, read: (file: Picture) => Promise<Buffer>) {
    for (const hash of new Set(hashes)) {
      if (stopping.aborted) throw new AppError('unavailable');
      const file = hash && db.select().from(files).where(eq(files.hash, hash)).get();
      try {
        if (file) pictures.set(file.hash, await read(file));
      } catch (error) {
        log.warn({ err: error }, 'A picture was left out of a PDF');
      }
    }
  }

  const size = photos.length > MAX_SHARP_PHOTOS ? 'thumbnail' : 'medium';
  await add(photos, async (file) => readFile(await pictureRendition(folder, file, size)));
  await add(logos, (file) => printableLogo(folder, file));
  return pictures;
}

/** Has `<worker>.worker.ts` lay out a long print. Its pictures are gathered only when its turn has come. */
export function renderInTurn(services: Services, callerUrl: string, worker: string, gather: () => Promise<object>) {
  const { stopping } = services;
  return queueOf(services)(async () => {
    try {
      const print = await gather();
      stopping.throwIfAborted();
      // A signal of its own, or the server's would keep a listener for every print.
      const signal = AbortSignal.any([stopping]);
      return await runWorker<Uint8Array>(callerUrl, worker, print, { resourceLimits: workerHeap, signal });
    } catch (error) {
      throw stopping.aborted ? new AppError('unavailable') : error;
    }
  });
}

export function pdfDownload(title: string, content: Uint8Array) {
  const fileName = `${title.replaceAll(/[\\/:*?"<>|\p{Cc}]/gu, '-').slice(0, 120)}.pdf`;
  return download({ fileName, contentType: 'application/pdf', content });
}

function isShort([paper, ...others]: Paper[]) {
  if (!paper || others.length > 0 || (paper.tickets?.photos.length ?? 0) > 4) return false;
  return paper.tables.flatMap(({ blocks }) => blocks.flat()).length <= MAX_ROWS_WITHOUT_WORKER;
}

export async function pdfOf(services: Services, title: string, papers: Paper[]) {
  const photos = papers.flatMap((paper) => paper.tickets?.photos.map(({ picture }) => picture) ?? []);
  const logos = papers.map(({ logo }) => logo);
  const gather = async () => ({ title, papers, pictures: await readPictures(services, { photos, logos }) });
  const content = isShort(papers)
    ? await renderPrint(await gather())
    : await renderInTurn(services, import.meta.url, 'print', gather);
  return pdfDownload(title, content);
}
