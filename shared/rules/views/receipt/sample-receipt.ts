import type { TFunction } from 'i18next';
import { wallTimeAt } from '#shared/values/dates.ts';
import type { Receipt } from '../../../schemas/views/receipts.ts';
import { buildReceipt, type Letterhead } from './build-receipt.ts';

/** A made-up job under the company's own heading, for previews and test prints. Its Spanish letters try the printer. */
export function sampleReceipt(t: TFunction, letterhead: Letterhead, now: Date): Receipt {
  const printedAt = now.toISOString();
  const receipt = buildReceipt(t, {
    ...letterhead,
    copy: 'office',
    charges: [{ kind: 'base', cents: 45_000 }],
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
