export const deviceKinds = ['iphone', 'ipad', 'android', 'windows', 'mac', 'other'] as const;

/** Letters only, for one keyboard. None looks like a digit or like another, and with no vowels they spell nothing. */
export const CODE_LETTERS = 'CDFHJKMNPRTVWXY';
export const TYPED_CODE_LENGTH = 8;
export const CODE_MINUTES = 15;

/** Forgives case, spaces and whichever dash a phone's keyboard put in. */
export const plainCode = (typed: string) => typed.replaceAll(/[\s\p{Pd}]/gu, '').toUpperCase();

export const groupedCode = (code: string) => code.replace(/^(.{4})(?=.)/, '$1-');

/** After the `#`, which a browser does not send, so no tunnel's log gets the code. */
export const pairingLink = (origin: string, code: string) => `${origin}/mobile#pair/${code}`;

export function readPairingLink(text: string) {
  const [, origin, code] = /^(https?:\/\/[^/]+)\/mobile#pair\/([A-Z]+)$/.exec(text) ?? [];
  return origin && code ? { origin, code } : undefined;
}
