import type { TFunction } from 'i18next';
import type { SignatureRecord } from '../../../schemas/dispatch/proof.ts';
import type { Receipt } from '../../../schemas/views/receipts.ts';
import { fact, formatInstant } from './rows.ts';

export type ReceiptSignature = Pick<SignatureRecord, 'signerName' | 'signature' | 'terms' | 'signedAt'>;

/** The terms are in the language that they were signed in, whatever the receipt's. */
export function signatureSections(t: TFunction, signatures: ReceiptSignature[], timeZone: string): Receipt['sections'] {
  return signatures.map(({ signerName, signature, terms, signedAt }, position) => {
    const words = terms === signatures[position - 1]?.terms ? t('proof.sameTerms') : terms;
    const paragraphs = words.split('\n').filter((paragraph) => paragraph.trim());
    return {
      title: t('proof.signature'),
      rows: [
        ...paragraphs.map((value) => ({ kind: 'detail' as const, value })),
        ...fact(t('proof.signedBy'), signerName),
        ...fact(t('proof.signedAt'), formatInstant(signedAt, timeZone)),
      ],
      signature,
    };
  });
}
