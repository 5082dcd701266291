import type { TFunction } from 'i18next';
import { translator } from '#shared/i18n.ts';
import { buildCashUpSlip, buildDepositList } from '#shared/rules/views/receipt/cash-slips.ts';
import { idParams } from '#shared/schemas/fields.ts';
import { issuedReceipt, printResult, receiptQuery, type ReceiptQuery } from '#shared/schemas/views/receipts.ts';
import type { Context } from '#server/context.ts';
import { showCashUp } from '#server/features/money/cash-ups/index.ts';
import { requireDeposit } from '#server/features/money/deposits/index.ts';
import { route } from '#server/http/route.ts';
import { printReceipt, readLetterhead, withPrinter } from './issue-receipt.ts';
import { receiptPdf } from './receipt-pdf.ts';
import { pdfDownload } from './routes.ts';

type Owner = 'cash-ups' | 'deposits';
type SlipCall = { context: Context; params: { id: number }; query: Pick<ReceiptQuery, 'lang'>; t: TFunction };

function slipOf(owner: Owner, { context, params: { id }, query, ...call }: SlipCall) {
  const t = query.lang ? translator(query.lang) : call.t;
  const printing = { company: readLetterhead(context.db).company, printedAt: context.now.toISOString() };
  return owner === 'cash-ups'
    ? buildCashUpSlip(t, printing, showCashUp(context, id))
    : buildDepositList(t, printing, requireDeposit(context.db, id));
}

const ofSlip = { permission: 'billing.manage', params: idParams, query: receiptQuery.pick({ lang: true }) } as const;

const slipRoutes = <Path extends Owner>(owner: Path, name: string) => [
  route({
    method: 'get',
    path: `/${owner}/:id/slip`,
    summary: `A ${name}, for the caller to print`,
    ...ofSlip,
    reply: issuedReceipt,
    handle: (call) => withPrinter(call.context.db, slipOf(owner, call)),
  }),
  route({
    method: 'get',
    path: `/${owner}/:id/slip.pdf`,
    summary: `A ${name} as a PDF`,
    ...ofSlip,
    reply: 'application/pdf',
    async perform(call) {
      const slip = slipOf(owner, call);
      return pdfDownload(slip.number, await receiptPdf(call, slip, []));
    },
  }),
  route({
    method: 'post',
    path: `/${owner}/:id/print`,
    summary: `Send a ${name} to the network printer`,
    ...ofSlip,
    reply: printResult,
    perform(call) {
      const slip = slipOf(owner, call);
      return printReceipt(call.services, () => slip);
    },
  }),
];

export const cashSlipRoutes = [
  ...slipRoutes('cash-ups', "cash-up's slip"),
  ...slipRoutes('deposits', "deposit's list"),
];
