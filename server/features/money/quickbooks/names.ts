/** Neither file can carry a tab, a line break or a double quote inside a value. */
export const plainValue = (text: string) =>
  text
    .replace(/["“”]/g, "'")
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/**
 * People open the file in a spreadsheet to check it, where a leading `=` would run.
 * Numbers are left alone: QuickBooks must get 0042 as it was typed, and a negative amount as one.
 */
export const notAFormula = (text: string) => (/^-\d+(\.\d+)?$/.test(text) ? text : text.replace(/^[=+@-]/, "'$&"));

/** A colon would make QuickBooks read the name as Parent:Child. */
export const plainName = (name: string, maxLength: number) =>
  plainValue(name.replaceAll(':', ' ')).slice(0, maxLength).toWellFormed().trim();

/** QuickBooks Desktop holds nothing else. A letter outside Latin-1 loses its accent where that helps. */
export function toLatin1(text: string) {
  return text
    .normalize('NFC')
    .replace(/[‘’]/g, "'")
    .replace(/[–—]/g, '-')
    .replace(/[^\0-\xff]/gu, (character) => character.normalize('NFKD').replace(/[^ !#-~]/g, '') || '?');
}
