import type { Feature } from '#server/feature.ts';

export const pairingFeature = { tables: [] } satisfies Feature;
