/** Of what was counted less what was reported. */
export function standingOf(overCents: number) {
  if (overCents === 0) return 'even';
  return overCents > 0 ? 'over' : 'short';
}
