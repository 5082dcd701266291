import { z } from 'zod';
import { isSignature, SIGNATURE_LENGTH } from '../values/signature.ts';

export const signature = z
  .string()
  .min(1)
  .max(SIGNATURE_LENGTH)
  .refine(isSignature)
  .describe('Strokes parted by ";", each of "x,y" points parted by spaces, on a sheet of 600 by 270');
