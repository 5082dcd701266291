import type { Board } from '#shared/schemas/dispatch/board.ts';

/** Each carries white text, and stands out on a street map. A larger fleet repeats them. */
const colours = [
  '#1c64d8',
  '#c92a2a',
  '#23803a',
  '#8b35c4',
  '#b85000',
  '#0b7a8c',
  '#c2257c',
  '#667500',
  '#27348b',
  '#7a4a2b',
  '#7a1f45',
  '#14543f',
];
const noDriver = '#5f6975';

export function driverColour({ drivers }: Pick<Board, 'drivers'>, driverId: number | null) {
  return colours[drivers.findIndex(({ id }) => id === driverId) % colours.length] ?? noDriver;
}
