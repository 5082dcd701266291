import { createContext, use } from 'react';
import type { OfficeFeature } from './feature.ts';

/** A context, not an import: features render slots, so importing them here would make a cycle. */
export const FeaturesContext = createContext<OfficeFeature[]>([]);

export function useFeatures() {
  return use(FeaturesContext);
}
