import type { ImportField } from '#shared/schemas/upkeep/imports.ts';
import type { TextKey, TextValues } from '#shared/texts.ts';

/** Something to say about a row, and about which of its cells. It is translated once the reader's language is known. */
export type Remark = { key: TextKey; values?: TextValues; field?: ImportField; cell?: string; isLeftOut?: true };

/** Row 0 stands for the whole sheet. */
export type RowPlace = { sheet: string; row: number };
export type RowRemark = RowPlace & { remark: Remark };

export class RowProblem extends Error {
  readonly remark: Remark;

  constructor(remark: Remark) {
    super(remark.key);
    this.remark = remark;
  }
}
