import { events } from '#server/db/schema/system.ts';
import type { Feature } from '#server/feature.ts';

export { recordEvent } from './record-event.ts';

export const auditFeature = {
  tables: [{ table: events, isArchived: true }],
} satisfies Feature;
