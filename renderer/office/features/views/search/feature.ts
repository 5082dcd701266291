import type { OfficeFeature } from '#office/lib/feature.ts';
import { SearchOverlay } from './search-overlay.tsx';

// Not lazy: people start typing the moment they press Ctrl+K, and no letter may be lost.
export default { widgets: { 'shell.overlay': [{ component: SearchOverlay, order: 100 }] } } satisfies OfficeFeature;
