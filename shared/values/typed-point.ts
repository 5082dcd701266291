import { isOnEarth, type Point } from './coordinates.ts';

const NUMBER = String.raw`\d+(?:\.\d+)?`;
const DEGREES = String.raw`([+-]?${NUMBER})°? ?(?:(${NUMBER})['′] ?)?(?:(${NUMBER})["″] ?)?`;
const PAIR = new RegExp(String.raw`^\(? ?${DEGREES}([NS])? ?[,; ] ?${DEGREES}([EWO])? ?\)?$`, 'i');
/** A link to Google Maps holds its pin so. The pair after its `@` is only the middle of the view. */
const PIN_IN_LINK = new RegExp(String.raw`(?:!3d|[?&](?:q|query)=)(-?${NUMBER})(?:!4d|,|%2C)(-?${NUMBER})`, 'i');

/** Coordinates as maps and phones let people copy them: in decimals, in degrees and minutes, or inside a link. */
export function readTypedPoint(typed: string): Point | null {
  const linked = PIN_IN_LINK.exec(typed);
  const text = linked ? `${linked[1]},${linked[2]}` : typed.trim().replaceAll('−', '-').replace(/\s+/g, ' ');
  const parts = PAIR.exec(text);
  const point = parts && { latitude: toDegrees(parts.slice(1, 5)), longitude: toDegrees(parts.slice(5)) };
  return point && isOnEarth(point) ? point : null;
}

function toDegrees([degrees = '', minutes = '0', seconds = '0', side = '']: (string | undefined)[]) {
  const size = Math.abs(Number(degrees)) + Number(minutes) / 60 + Number(seconds) / 3600;
  // West is "O" in Spanish.
  return Number((degrees.startsWith('-') || /[SWO]/i.test(side) ? -size : size).toFixed(6));
}

export const typedPoint = ({ latitude, longitude }: Point) =>
  `${Number(latitude.toFixed(6))}, ${Number(longitude.toFixed(6))}`;
