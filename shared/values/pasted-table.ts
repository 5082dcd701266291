const HAS_LETTER_AND_NO_DIGIT = /^\D*\p{L}\D*$/u;
const UNIT = /^(lbs?|tons?|tn|t|cr)\.?$/i;

/** Words that follow each other are one cell, and a unit belongs to its figure. */
function cellsOfWords(line: string) {
  const cells: string[] = [];
  for (const word of line.replace(/\$\s+/g, '$').split(/\s+/)) {
    const last = cells.at(-1) ?? '';
    const goesOn = HAS_LETTER_AND_NO_DIGIT.test(last) ? !/\d/.test(word) : UNIT.test(word) && /\d$/.test(last);
    if (goesOn) cells[cells.length - 1] = `${last} ${word}`;
    else cells.push(word);
  }
  return cells;
}

/** Rows that are copied from a PDF have only spaces between their cells, and get tabs. Any others stay as they are. */
export function pastedTable(text: string) {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const rows = lines.filter((line) => /\d/.test(line));
  const separated = rows.filter((line) => /[\t;|]|,(?! |\d{3}\b)/.test(line));
  if (separated.length * 2 >= rows.length) return text;
  return lines.map((line) => cellsOfWords(line).join('\t')).join('\n');
}
