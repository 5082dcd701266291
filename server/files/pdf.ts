import { createRequire } from 'node:module';
import type { TDocumentDefinitions } from 'pdfmake/interfaces.js';
import { drawableText } from './pdf-text.ts';

const fontFile = (style: string) => createRequire(import.meta.url).resolve(`pdfmake/fonts/Roboto/Roboto-${style}.ttf`);

// Loaded on first use, because it is large and most days begin without a PDF.
async function loadPdfmake() {
  const { default: pdfmake } = await import('pdfmake');
  const Roboto = {
    normal: fontFile('Regular'),
    bold: fontFile('Medium'),
    italics: fontFile('Italic'),
    bolditalics: fontFile('MediumItalic'),
  };
  pdfmake.setFonts({ Roboto });
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((path) => Object.values(Roboto).includes(path));
  return pdfmake;
}

const NOT_TEXT = new Set(['image', 'images', 'svg', 'link']);

/** Reaches every text of a definition, also those that its header and footer functions give. */
function withDrawableText(part: unknown): unknown {
  if (typeof part === 'string') return drawableText(part);
  if (Array.isArray(part)) return part.map(withDrawableText);
  if (typeof part === 'function') return (...given: unknown[]) => withDrawableText(part(...given));
  if (typeof part !== 'object' || part === null || part instanceof Date) return part;
  return Object.fromEntries(
    Object.entries(part).map(([key, value]) => [key, NOT_TEXT.has(key) ? value : withDrawableText(value)]),
  );
}

/**
 * Makes a PDF that reads no file and calls no address, so give pictures as `data:` addresses.
 * Give a column of users' text a width in points or percent: a long word pushes a `*` column off the page.
 */
export async function renderPdf(definition: TDocumentDefinitions): Promise<Buffer> {
  const pdfmake = await loadPdfmake();
  return pdfmake.createPdf(withDrawableText(definition) as TDocumentDefinitions).getBuffer();
}
