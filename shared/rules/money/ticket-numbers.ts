/**
 * `#0044-17` and `4417` are one ticket. Null for such things as "n/a" or "0", which drivers type for a ticket that has
 * no number. The index `jobs_scale_ticket` holds the same key.
 */
export function ticketKey(number: string | null | undefined) {
  if (!number || !/[1-9]/.test(number)) return null;
  return number
    .replace(/[ -]/g, '')
    .replace(/[a-z]/g, (letter) => letter.toUpperCase())
    .replace(/^[#0]+/, '');
}

const MIN_ENDING = 3;

const digitsOf = (key: string) => key.replace(/\D/g, '').replace(/^0+/, '');

/** Whether one key is the other mistyped: a digit wrong, lost or swapped, or only its last digits or no letters. */
export function isSlipOf(one: string, other: string) {
  const [short = '', long = ''] = [digitsOf(one), digitsOf(other)].sort((a, b) => a.length - b.length);
  if (short === long || (short.length >= MIN_ENDING && long.endsWith(short))) return true;

  let at = 0;
  while (short[at] === long[at]) at += 1;
  if (short.length < long.length) return short.slice(at) === long.slice(at + 1);
  const isSwap = short[at] === long[at + 1] && short[at + 1] === long[at];
  const rest = at + (isSwap ? 2 : 1);
  return short.slice(rest) === long.slice(rest);
}
