import type { TFunction } from 'i18next';
import { wallTimeAt } from '#shared/values/dates.ts';
import type { SignatureTerms } from '../../../schemas/dispatch/proof.ts';
import type { Receipt } from '../../../schemas/views/receipts.ts';
import { buildReceipt, type Letterhead } from './build-receipt.ts';

const SAMPLE_SIGNATURE =
  '70,190 95,120 120,70 135,62 138,90 118,160 108,205 128,160 155,132 168,145 164,180 182,182 205,140 222,132 226,158 ' +
  '214,184 240,178 268,138 276,176 300,170 322,134 334,172 368,162 420,120 470,104;110,228 260,208 420,200 520,206';

/** A made-up job under the company's own heading, for previews and test prints. Its Spanish letters try the printer. */
export function sampleReceipt(t: TFunction, letterhead: Letterhead, now: Date, terms?: SignatureTerms): Receipt {
  const printedAt = now.toISOString();
  const signed = { signerName: t('receipts.sample.customer'), signature: SAMPLE_SIGNATURE, signedAt: printedAt };
  const receipt = buildReceipt(t, {
    ...letterhead,
    copy: 'office',
    charges: [{ kind: 'base', cents: 45_000 }],
    signatures: terms?.isOn ? [{ ...signed, terms: terms.en }] : [],
    issuedAt: printedAt,
    printedAt,
    job: {
      id: 0,
      type: 'pickup',
      status: 'completed',
      customer: { id: 0, name: t('receipts.sample.customer'), phone: '5125550100' },
      serviceAddress: t('receipts.sample.address'),
      dumpsterSize: '20-yard',
      scheduledDate: wallTimeAt(now, letterhead.company.timeZone),
      anyTime: true,
      notes: '¡Gracias! Peña, ÁÉÍÓÚ',
      jobPrice: '450.00',
      paymentMethod: 'check',
      dumpCostPerTon: '50.00',
      totalDumpCost: '100.00',
    },
  });
  return { ...receipt, title: t('receipts.sample.title') };
}
