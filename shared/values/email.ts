import { addressParser } from 'postal-mime';

// An e-mail field holds what people paste: one address or several, with or without names.

const ADDRESS = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/;

function entriesOf(typed: string): { name: string; address: string }[] {
  return addressParser(typed.replaceAll(/\bmailto:/gi, ''), { flatten: true }).flatMap(({ name, address = '' }) =>
    // With only a space between two addresses, the parser takes the second for the name of the first.
    address && name.includes('@') && !typed.includes('<')
      ? [{ name: '', address }, ...entriesOf(name)]
      : { name, address },
  );
}

/** Just the addresses: of `ap@example.com, Pat Doe <pat@example.com>`, the two. */
export function emailAddresses(typed: string | null) {
  const addresses = entriesOf(typed ?? '').map(({ address }) => address);
  return [...new Set(addresses.filter((address) => ADDRESS.test(address)))];
}

/** For telling whether two fields share an address. */
export const emailKeys = (typed: string | null) => emailAddresses(typed).map((address) => address.toLowerCase());

/** True when the text has an address and no stray words: `pat doe@example.com` is more likely a slip than a name. */
export function isEmailList(typed: string) {
  if (ADDRESS.test(typed)) return true;
  const entries = entriesOf(typed);
  const marksNames = /[<(]/.test(typed);
  return entries.length > 0 && entries.every(({ name, address }) => ADDRESS.test(address) && (marksNames || !name));
}
