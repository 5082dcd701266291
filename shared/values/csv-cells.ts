// A spreadsheet runs a cell that starts like a formula, and rewrites one that looks like a number or a date.
const STARTS_LIKE_FORMULA = /^'*[=+\-@\t\r]/;
const LOOKS_LIKE_NUMBER = /^(0\d+|\d{12,}|\d+e\d+|\d*\.\d*0|\(\d+\))$/i;
const LOOKS_LIKE_DATE =
  /^(\d{1,4}[-/]\d\d?|\d\d?[-/]\d\d?[-/]\d{2,4}|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[- ]?\d{1,4})$/i;

/** Makes a user's text stay text when the CSV is opened in a spreadsheet. */
export function protectText(text: string) {
  if (LOOKS_LIKE_NUMBER.test(text) || LOOKS_LIKE_DATE.test(text)) return `="${text}"`;
  return STARTS_LIKE_FORMULA.test(text) ? `'${text}` : text;
}

/** Undoes `protectText`, so that an export imports again unchanged. */
export function unprotectText(cell: string) {
  const quoted = /^="([^"]*)"$/.exec(cell)?.[1];
  if (quoted !== undefined) return quoted;
  return cell.startsWith("'") && STARTS_LIKE_FORMULA.test(cell) ? cell.slice(1) : cell;
}
