import { signatures } from '#server/db/schema/signatures.ts';
import type { Feature } from '#server/feature.ts';
import { mergeSignatures } from './find-signatures.ts';
import { proofRoutes } from './routes.ts';

export { findSignatures, signaturesOfJob, takenOnJob } from './find-signatures.ts';
export { readTerms, signingForPhone } from './terms.ts';

export const proofFeature = {
  routes: proofRoutes,
  tables: [
    {
      table: signatures,
      isArchived: true,
      customer: {
        customerColumns: [signatures.customerId],
        siteColumns: [signatures.siteId],
        merge: mergeSignatures,
        blocksDelete: false,
        blocksUndo: true,
      },
    },
  ],
} satisfies Feature;
