/**
 * A signature is text: strokes parted by `;`, each a run of `x,y` points parted by spaces, such as `20,90 45,60;70,88`.
 * The points are whole numbers on a sheet of this size, whatever the screen it was made on.
 */
export const signatureSheet = { width: 600, height: 270, penWidth: 4 } as const;

export const SIGNATURE_LENGTH = 4000;

export type SignaturePoint = readonly [x: number, y: number];
type Stroke = SignaturePoint[];

const POINT = /^\d{1,3},\d{1,3}$/;

export function readStrokes(signature: string): Stroke[] {
  if (!signature) return [];
  return signature.split(';').map((stroke) =>
    stroke.split(' ').map((point) => {
      const [x = 0, y = 0] = point.split(',').map(Number);
      return [x, y];
    }),
  );
}

export function isSignature(text: string) {
  return (
    text.length <= SIGNATURE_LENGTH &&
    text.split(/[; ]/).every((point) => POINT.test(point)) &&
    readStrokes(text)
      .flat()
      .every(([x, y]) => x <= signatureSheet.width && y <= signatureSheet.height)
  );
}

/** To be stroked with round caps, which are what makes a dot show. */
export function signaturePath(signature: string) {
  return readStrokes(signature)
    .map((stroke) => `M${stroke.join('L')}${stroke.length === 1 ? 'l0.1,0' : ''}`)
    .join('');
}

/** How far a point is from the nearest spot between two others. */
export function distanceToSegment([x, y]: SignaturePoint, [fromX, fromY]: SignaturePoint, [toX, toY]: SignaturePoint) {
  const [across, down] = [toX - fromX, toY - fromY];
  const along = ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2 || 1);
  const nearest = Math.min(Math.max(along, 0), 1);
  return Math.hypot(x - fromX - nearest * across, y - fromY - nearest * down);
}

/** Ramer-Douglas-Peucker: leaves out the points that move the line by no more than `tolerance`. */
function thin(stroke: Stroke, tolerance: number): Stroke {
  const [first, last] = [stroke[0], stroke.at(-1)];
  if (!first || !last || stroke.length < 3) return stroke;
  const distances = stroke.map((point) => distanceToSegment(point, first, last));
  const furthest = distances.reduce((most, distance) => Math.max(most, distance));
  if (furthest <= tolerance) return [first, last];
  const corner = distances.indexOf(furthest);
  return [...thin(stroke.slice(0, corner + 1), tolerance).slice(0, -1), ...thin(stroke.slice(corner), tolerance)];
}

const within = (value: number, most: number) => Math.round(Math.min(Math.max(value, 0), most));
const written = (strokes: Stroke[]) => strokes.map((stroke) => stroke.join(' ')).join(';');

/** Takes any amount of drawing, and thins it until it fits. */
export function writeSignature(drawn: Stroke[]) {
  let strokes = drawn
    .filter((stroke) => stroke.length > 0)
    .map((stroke): Stroke =>
      stroke.map(([x, y]) => [within(x, signatureSheet.width), within(y, signatureSheet.height)]),
    );
  for (let tolerance = 0.5; tolerance < 2 * signatureSheet.width; tolerance *= 1.25) {
    strokes = strokes.map((stroke) => thin(stroke, tolerance));
    if (written(strokes).length <= SIGNATURE_LENGTH) return written(strokes);
  }
  // Hundreds of separate marks, which no thinning shortens. The first ones stay.
  const all = written(strokes);
  return all.slice(0, all.lastIndexOf(';', SIGNATURE_LENGTH));
}
