const plainForms: [RegExp, string][] = [
  [/[‘’‚′]/g, "'"],
  [/[“”„″]/g, '"'],
  [/[‐‑–—−]/g, '-'],
  [/[•·]/g, '*'],
  [/⁄/g, '/'],
];

// An allow-list, because removing control characters is not enough: the encoder turns `←` into ESC and `↔` into GS.
const PRINTABLE = /^[ -~¡¿°ºªÀ-ÿ]+$/;

const graphemes = new Intl.Segmenter();

function printableForm(character: string) {
  if (PRINTABLE.test(character)) return character;
  const bare = character.normalize('NFKD').replace(/\p{Mark}/gu, '');
  const plain = plainForms.reduce((text, [fancy, form]) => text.replace(fancy, form), bare);
  return PRINTABLE.test(plain) ? plain : '?';
}

/** One line of text in which each character is one column and none is a printer command. */
export function rollText(text: string) {
  const characters = graphemes.segment(text.normalize('NFC').replace(/\s+/g, ' '));
  return Array.from(characters, ({ segment }) => printableForm(segment)).join('');
}

/** Breaks at spaces, and inside a word only when it is longer than a line. */
export function wrap(text: string, width: number) {
  const pieces = text.match(new RegExp(`\\S{1,${width}}`, 'g')) ?? [];
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + piece.length <= width) lines[lines.length - 1] = `${last} ${piece}`;
    else lines.push(piece);
  }
  return lines;
}
