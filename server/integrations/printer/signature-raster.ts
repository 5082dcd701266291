import { readStrokes, signatureSheet } from '#shared/values/signature.ts';

const PEN_DOTS = 3;

/** Black on white, `width` dots wide. Its height is whole bytes, as printers want it. */
export function signatureRaster(signature: string, width: number) {
  const scale = (width - PEN_DOTS) / signatureSheet.width;
  const height = 8 * Math.ceil((signatureSheet.height * scale + PEN_DOTS) / 8);
  const data = new Uint8ClampedArray(width * height * 4).fill(255);

  function press(x: number, y: number) {
    const [left, top] = [Math.round(x * scale), Math.round(y * scale)];
    for (let row = top; row < top + PEN_DOTS; row++) {
      for (let column = left; column < left + PEN_DOTS; column++) {
        const at = (row * width + column) * 4;
        data.fill(0, at, at + 3);
      }
    }
  }

  for (const stroke of readStrokes(signature)) {
    for (const [position, [x, y]] of stroke.entries()) {
      const [fromX, fromY] = stroke[position - 1] ?? [x, y];
      const steps = Math.max(Math.abs(x - fromX), Math.abs(y - fromY), 1);
      for (let step = 0; step <= steps; step++)
        press(fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps);
    }
  }
  return { width, height, data };
}
