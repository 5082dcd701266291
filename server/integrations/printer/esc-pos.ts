import { paperWidthMm, type RollLine } from '#shared/rules/views/receipt/roll-lines.ts';
import { signatureRaster } from './signature-raster.ts';

/** DLE EOT 1, 2 and 4. The printer answers each with one byte: its state, why it is offline, and its paper. */
export const statusQuestions = Uint8Array.of(0x10, 0x04, 1, 0x10, 0x04, 2, 0x10, 0x04, 4);
export const STATUS_ANSWER_BYTES = 3;

const isStatusByte = (byte: number) => (byte & 0x93) === 0x12;

export function readStatus(answers: number[]) {
  if (answers.length === 0 || !answers.every(isStatusByte)) return 'unknown';
  const [state = 0, cause = 0, paper = 0] = answers;
  // First, because many printers also lose sight of the paper while the cover is up.
  if (cause & 0x04) return 'cover-open';
  if (cause & 0x20 || paper & 0x60) return 'paper-out';
  if (cause & 0x40 || state & 0x08) return 'offline';
  return paper & 0x0c ? 'paper-low' : 'ready';
}

/** By the roll's width. The narrowest print heads have 360 dots and 512. */
const signatureDots = { 58: 352, 80: 480 };

export async function encodeLines(lines: RollLine[], columns: number) {
  const { default: Encoder } = await import('@point-of-sale/receipt-printer-encoder');
  // The blade sits about four lines above the print head. The usual page, 437, has no Á, Í, Ó or Ú.
  const encoder = new Encoder({ language: 'esc-pos', columns, feedBeforeCut: 4 }).initialize().codepage('cp850');
  for (const { text, look, signature } of lines) {
    if (signature) {
      const picture = signatureRaster(signature, signatureDots[paperWidthMm(columns)]);
      encoder.image(picture, { width: picture.width, height: picture.height, mode: 'raster' });
      continue;
    }
    encoder
      .bold(look !== 'plain')
      .height(look === 'tall' ? 2 : 1)
      .line(text);
  }
  return encoder.cut('partial').encode();
}
