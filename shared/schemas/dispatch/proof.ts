import { z } from 'zod';
import { limits } from '../../limits.ts';
import { languages } from '../../texts.ts';
import { blankable, choice, flag, id, inOrder, instant, note, requiredLine, servicePeriod } from '../fields.ts';
import { signature } from '../signature.ts';
import { whenAndWhere } from './field-work.ts';

const wording = note.max(limits.signatureTermsLength);

export const termsInput = z
  .object({ isOn: flag, en: wording, es: wording.default('') })
  .refine(({ isOn, en }) => !isOn || en, { path: ['en'], message: 'validation.required' });

/** What customers sign under. A text that has not been written is empty. */
export const termsRecord = z.object({ isOn: z.boolean(), en: z.string(), es: z.string() });
export type SignatureTerms = z.infer<typeof termsRecord>;

export const termsForPhone = z.object({ en: z.string(), es: z.string().optional() });

export const signatureInput = whenAndWhere.extend({
  signerName: requiredLine,
  signature,
  terms: wording.min(1).describe('The words that the signer was shown, whatever the settings say by now.'),
  language: choice(languages).default('en'),
  isAtDestination: flag.default(false).describe('On a relocation: given where the box was taken to.'),
});
export type SignatureInput = z.infer<typeof signatureInput>;

export const signatureRecord = z.object({
  id: z.int(),
  signerName: z.string(),
  signature: z.string(),
  terms: z.string(),
  language: z.enum(languages),
  signedAt: instant,
  gpsLocation: z.string().nullable(),
  takenByName: z.string(),
  /** With `address`, whose stop it was given at. */
  customerName: z.string().nullable(),
  address: z.string().nullable(),
  /** False once the job has gone to another customer or site. It is then on none of the job's papers. */
  isForJob: z.boolean(),
});
export type SignatureRecord = z.infer<typeof signatureRecord>;

export const claimQuery = inOrder(
  z.object({
    ...servicePeriod,
    jobId: blankable(id).describe("With neither day given, the period is this job's rental, or else the latest."),
  }),
);
export type ClaimQuery = z.infer<typeof claimQuery>;

export const claimPdfQuery = claimQuery.safeExtend({ lang: z.enum(languages).default('en') });

export const claimSummary = z.object({
  /** An end that was left open is the day of the site's first or last visit. Null at a site that has had none. */
  from: z.string().nullable(),
  to: z.string().nullable(),
  /** Null when the period holds too much for one PDF. */
  counts: z.object({ visits: z.int(), photos: z.int(), signatures: z.int() }).nullable(),
});
export type ClaimSummary = z.infer<typeof claimSummary>;
