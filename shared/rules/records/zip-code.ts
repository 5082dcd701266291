import { stateCodes } from '../../values/address-words.ts';
import { readAddress } from './read-address.ts';

const BARE_ZIP = /^(\d{5})(?:-\d{4})?$/;
// Lists ask for every row's code, and reading a whole address is slow. Most have it after their state, which
// leaves no doubt even where a remark follows: `Elgin TX 78621 (back gate)`.
const AFTER_STATE = new RegExp(`[ ,](?:${[...stateCodes.values()].join('|')}) (\\d{5})(?: *[,;(–—-]|$)`, 'i');

export const isBareZip = (address: string) => BARE_ZIP.test(address.trim());

/** The ZIP code of an address. A caller who only asks for a price may give the code alone. */
export function zipOf(address: string | null | undefined) {
  if (!address || !/\d{5}/.test(address)) return undefined;
  return (AFTER_STATE.exec(address) ?? BARE_ZIP.exec(address.trim()))?.[1] ?? readAddress(address).zip;
}
