import { z } from 'zod';
import { amount } from '../fields.ts';

/** One tax at one rate. Its sales are the lines that it covers, after any discount. */
const taxFigures = z.object({
  taxId: z.int(),
  name: z.string(),
  percent: z.number(),
  taxableSales: amount,
  exemptSales: amount,
  /** Billed with no tax, although the customer was not exempt. */
  untaxedSales: amount,
  tax: amount,
});
export type TaxFigures = z.infer<typeof taxFigures>;

export const salesTaxReport = z.object({
  taxes: z.array(taxFigures),
  /** Typed on a bill or imported, so that it belongs to none of `taxes`. */
  unassignedTax: amount,
  /** All that was billed, less tax. A sale counts once here, however many taxes cover it. */
  sales: amount,
  /** The part of `sales` that was billed to exempt customers. */
  exemptSales: amount,
  /** That of `taxes`, and the unassigned. */
  tax: amount,
  /** Finished jobs of the period that are not billed yet, and so are in none of the figures. */
  awaitingJobs: z.int(),
  /** Only with invoicing: approved work of the period that waits for an invoice, and so is in none of them either. */
  notInvoiced: z.object({ jobs: z.int(), sales: amount, tax: amount }).optional(),
});
export type SalesTaxReport = z.infer<typeof salesTaxReport>;

/** True once the company has a tax, or has billed any. */
export const salesTaxUse = z.object({ isInUse: z.boolean() });
