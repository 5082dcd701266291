import { z } from 'zod';
import { languages } from '../../texts.ts';
import { flag } from '../fields.ts';

export const receiptCopies = ['customer', 'office'] as const;
export type ReceiptCopy = (typeof receiptCopies)[number];

const row = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['fact', 'amount', 'total']), label: z.string(), value: z.string() }),
  z.object({ kind: z.enum(['notice', 'item', 'detail']), value: z.string() }),
]);
export type ReceiptRow = z.infer<typeof row>;

/** What a receipt says, already in one language. The roll, the page and the PDF only lay it out. */
const receiptRecord = z.object({
  company: z.object({ name: z.string(), details: z.array(z.string()) }),
  title: z.string(),
  /** Which of the two copies it is, in words. */
  copy: z.string(),
  number: z.string(),
  /** A section's `signature` is drawn under its rows. */
  sections: z.array(z.object({ title: z.string(), rows: z.array(row), signature: z.string().optional() })),
  footer: z.array(z.string()),
});
export type Receipt = z.infer<typeof receiptRecord>;

export const issuedReceipt = z.object({ receipt: receiptRecord, columns: z.int(), hasNetworkPrinter: z.boolean() });

export const receiptQuery = z.object({
  /** Without it, a receipt is in the customer's language if they have one, unless `copy` is `office`. */
  lang: z.enum(languages).optional(),
  /** Without it, those who may see billing get the office copy, and others the customer's. */
  copy: z.enum(receiptCopies).optional(),
});
export type ReceiptQuery = z.infer<typeof receiptQuery>;
export const receiptPdfQuery = receiptQuery.extend({ photos: flag.optional() });

/** A printer never confirms a receipt. `printerStatus` is what it said of itself just before. */
export const printResult = z.object({
  status: z.literal('sent'),
  printerStatus: z.enum(['ready', 'paper-low', 'unknown']),
  receiptNumber: z.string(),
});
export type PrintResult = z.infer<typeof printResult>;

/** The address changes with the picture. */
export const logoRecord = z.object({ url: z.string().nullable() });
export type Logo = z.infer<typeof logoRecord>;
