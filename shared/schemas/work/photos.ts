import { z } from 'zod';
import { instant } from '../fields.ts';

export const photoRecord = z.object({
  id: z.int(),
  /** A path on this server, or a Google Drive link on imported history. */
  url: z.string(),
  thumbnailUrl: z.string(),
  step: z.string(),
  timestamp: instant,
  driver: z.string().nullable(),
  gpsLocation: z.string().nullable(),
});
export type Photo = z.infer<typeof photoRecord>;
