import type { ContentSvg } from 'pdfmake/interfaces.js';
import { signaturePath, signatureSheet } from '#shared/values/signature.ts';

/** A signature in a PDF, `points` wide. */
export function signaturePicture(signature: string, points: number): ContentSvg {
  const { width, height, penWidth } = signatureSheet;
  const pen = `fill="none" stroke="#000" stroke-width="${penWidth}" stroke-linecap="round" stroke-linejoin="round"`;
  const path = `<path d="${signaturePath(signature)}" ${pen}/>`;
  return {
    svg: `<svg width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${path}</svg>`,
    width: points,
  };
}
