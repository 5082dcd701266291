import { createRequire } from 'node:module';
import type { TDocumentDefinitions } from 'pdfmake/interfaces.js';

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

/** `pictures` are JPEGs by the name that an `image` gives. As `data:` addresses, many would take far more memory. */
export type PdfDefinition = TDocumentDefinitions & { pictures?: Map<string, Uint8Array> };

/**
 * Makes a PDF that reads no file and calls no address, so give pictures in `pictures`.
 * Give a column of users' text a width in points or percent: a long word pushes a `*` column off the page.
 */
export async function renderPdf({ pictures, ...definition }: PdfDefinition): Promise<Buffer> {
  const pdfmake = await loadPdfmake();
  const whole = { images: Object.fromEntries(pictures ?? []), ...definition };
  return pdfmake.createPdf(withDrawableText(whole) as TDocumentDefinitions).getBuffer();
}

// What pdfmake's Roboto can draw: Latin (with Vietnamese), Greek, Cyrillic and common marks. It drops the rest unseen.
const UNDRAWABLE =
  /[^\n\u0020-\u007e\u00a0-\u017f\u01a0\u01a1\u01af\u01b0\u0218-\u021b\u02bc\u0384-\u038a\u038c\u038e-\u03a1\u03a3-\u03ce\u0400-\u0482\u048a-\u0513\u1ea0-\u1ef9\u2010\u2011\u2013-\u2015\u2018-\u201e\u2020-\u2022\u2026\u2030\u2032\u2033\u2039\u203a\u20ac\u2116\u2122\u215b-\u215e\u2212\u2248\u2260\u2264\u2265]/gu;

const codeOf = (character: string) => `[U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`;

// pdfmake takes many seconds to split one very long word by itself, and the whole server would wait.
const breakable = (word: string) => word.replace(/.{10}/g, '$&\u200b');

/** Text that a PDF can show whole. A character the font lacks appears as its Unicode number: `[U+738B]`. */
export function drawableText(text: string) {
  return text
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]/g, ' ')
    .replace(/[\p{Variation_Selector}\u00ad\u200b\u200d]/gu, '')
    .replace(UNDRAWABLE, codeOf)
    .replace(/\S{60,}/g, breakable);
}
