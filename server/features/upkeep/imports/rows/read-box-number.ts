// A spreadsheet rewrites a number that it takes for something else: 10-12 becomes a date, and 007 becomes 7.
import type { RowReader } from './row-reader.ts';

const MONTH = String.raw`(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?|ene|abr|ago|dic)\.?`;
const dates = [
  /^\d{4}([-/.])\d\d?\1\d\d?([T ].*)?$/,
  /^\d\d?([-/.])\d\d?\1\d{4}( .*)?$/,
  /^\d\d?\/\d\d?\/\d\d( .*)?$/,
  new RegExp(String.raw`^\d\d?[- ](de )?${MONTH}([- ](de )?\d{2,4})?$`, 'i'),
  new RegExp(String.raw`^${MONTH}[- ]\d{1,4}(,? \d{4})?$`, 'i'),
];
const looksLikeDate = (text: string) => dates.some((date) => date.test(text));

/** A date whose cell lost its format shows as a count of days. These are the years 2020 to 2049. */
const looksLikeDayCount = (text: string) => /^\d{5}$/.test(text) && Number(text) >= 43_831 && Number(text) < 54_789;

/** `1,001`, `1.001`, `1 001` and `1001.0` are how spreadsheets show 1001. */
function withoutFormat(text: string) {
  // So is `1.001E+03`, which has every digit. Two decimals are how a typed 2E2 is shown, so they prove nothing.
  const [, first, others, power] = /^(\d)[.,](\d|\d{3,})e\+(\d+)$/i.exec(text) ?? [];
  if (others?.length === Number(power)) return `${first}${others}`;
  if (/^[1-9]\d{0,2}([,. ]\d{3})+([.,]00?)?$/.test(text)) return text.replace(/[.,]00?$|[,. ]/g, '');
  return text.replace(/(?<=^\d+)[.,]0+$/, '');
}

/** `column` is every number of the file, since the others show what one of them was before it was rewritten. */
export function boxNumberReader(column: string[]) {
  const hasDashedNumbers = column.some((text) => /^\d\d?[-/]\d+$/.test(text) || looksLikeDate(text));
  const paddedWidth = column.reduce(
    (widest, text) => (/^0\d+$/.test(text) ? Math.max(widest, text.length) : widest),
    0,
  );
  let hasWarnedOfZeros = false;

  return (row: RowReader) => {
    const written = row.line('boxNumber')?.normalize('NFKC');
    if (!written) throw row.problem('boxNumber', 'imports.problems.missing');
    const number = withoutFormat(written);
    if (looksLikeDate(number) || (hasDashedNumbers && looksLikeDayCount(number)))
      throw row.problem('boxNumber', 'imports.problems.numberAsDate');
    if (/^\d([.,]\d+)?e[+-]\d+$|^-?inf(inity)?$|^#(ERROR|[A-Z/0]+[!?]|#+)$/i.test(number))
      throw row.problem('boxNumber', 'imports.problems.rewrittenNumber');

    if (looksLikeDayCount(number)) row.warn('boxNumber', 'imports.warnings.mayBeDate');
    else if (number !== written) row.warn('boxNumber', 'imports.warnings.readAs', { number });
    else if (/^\d+$/.test(number) && number.length < paddedWidth) row.warn('boxNumber', 'imports.warnings.lostZeros');
    else if (/^\d+[.,]\d$/.test(number)) row.warn('boxNumber', 'imports.warnings.lostZeros');
    else if (/^[1-9]\d{0,2}$/.test(number) && paddedWidth === 0 && !hasWarnedOfZeros) {
      // Most such lists are right, so once is enough.
      hasWarnedOfZeros = true;
      row.warn('boxNumber', 'imports.warnings.lostZeros');
    }
    return number;
  };
}
