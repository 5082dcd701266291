import { z } from 'zod';
import { labelSheetNames, labelsPerSheet, MAX_LABEL_COPIES, MAX_LABELS } from '../../values/label-sheets.ts';
import { idList, wholeNumber } from '../fields.ts';

export const labelsQuery = z
  .object({
    /** The boxes, in the order in which they print. */
    ids: idList,
    sheet: z.enum(labelSheetNames).default('5164'),
    copies: wholeNumber(1, MAX_LABEL_COPIES).default(1),
    /** How many labels of the first sheet are gone already. */
    skip: wholeNumber(0, 99).default(0),
  })
  .refine(({ sheet, skip }) => skip < labelsPerSheet(sheet), { path: ['skip'], error: 'labels.skipsWholeSheet' })
  .refine(({ ids, copies }) => ids.length * copies <= MAX_LABELS, { path: ['ids'], error: 'labels.tooMany' });
