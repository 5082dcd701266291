import type { TFunction } from 'i18next';
import { formatPhone } from '#shared/values/phone.ts';
import type { Company } from '../../../schemas/platform/settings.ts';
import type { Receipt, ReceiptCopy } from '../../../schemas/views/receipts.ts';
import { formatInstant } from './rows.ts';
import {
  customerRows,
  documentationRows,
  dumpRows,
  financialRows,
  gpsRows,
  serviceRows,
  type ReceiptBill,
  type ReceiptJob,
} from './sections.ts';
import { signatureSections, type ReceiptSignature } from './signature-sections.ts';

export type Letterhead = { company: Company; complianceLines: string[]; showDumpCost: boolean };

type ReceiptFacts = Letterhead &
  ReceiptBill & {
    copy: ReceiptCopy;
    job: ReceiptJob;
    signatures?: ReceiptSignature[];
    issuedAt: string;
    printedAt: string;
  };

/** In UTC, so that a change of the company's time zone renumbers nothing. */
const receiptNumber = (jobId: number, issuedAt: string) => `${jobId}-${issuedAt.slice(0, 19).replace(/\D/g, '')}`;

/** Leaves out what is the company's own business: the dump and its cost, the driver's note, and how it was billed. */
const forCustomer = (job: ReceiptJob): ReceiptJob => ({
  ...job,
  // On any other job it is the dump's address.
  dropOffAddress: job.type === 'relocate' ? job.dropOffAddress : null,
  completionNotes: null,
  dumpFacility: null,
  dumpCostPerTon: null,
  totalDumpCost: null,
  billingMethod: null,
  invoiceNumber: null,
  creditCardReference: null,
  ticketNumber: null,
  reconciledAt: null,
  reconciliationFiles: [],
});

export function buildReceipt(t: TFunction, facts: ReceiptFacts): Receipt {
  const { copy, company, complianceLines } = facts;
  const job = copy === 'customer' ? forCustomer(facts.job) : facts.job;
  const sections: Receipt['sections'] = [
    { title: t('receipts.section.customer'), rows: customerRows(t, job) },
    { title: t('receipts.section.service'), rows: serviceRows(t, job, company.timeZone) },
    { title: t('receipts.section.gps'), rows: gpsRows(t, job) },
    { title: t('receipts.section.financial'), rows: financialRows(t, job, facts, company.timeZone) },
    { title: t('receipts.section.documentation'), rows: documentationRows(t, job) },
    { title: t('receipts.section.dump'), rows: dumpRows(t, job, facts.showDumpCost) },
    { title: t('receipts.section.compliance'), rows: complianceLines.map((value) => ({ kind: 'item', value })) },
    ...signatureSections(t, facts.signatures ?? [], company.timeZone),
  ];

  return withLetterhead(t, facts, {
    title: t('receipts.title'),
    copy: t(`receipts.copies.${copy}`),
    number: receiptNumber(job.id, facts.issuedAt),
    sections,
  });
}

/** The head and foot that every receipt has. */
export function withLetterhead(
  t: TFunction,
  { company, printedAt }: { company: Company; printedAt: string },
  body: Omit<Receipt, 'company' | 'footer'>,
): Receipt {
  return {
    company: {
      name: company.name,
      details: [company.address, formatPhone(company.phone), company.website].filter(Boolean),
    },
    ...body,
    sections: body.sections.filter(({ rows }) => rows.length > 0),
    footer: [
      t('receipts.thanks'),
      t('receipts.number', { number: body.number }),
      t('receipts.printedAt', { time: formatInstant(printedAt, company.timeZone) }),
    ],
  };
}
