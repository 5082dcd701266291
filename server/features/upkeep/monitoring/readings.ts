import type { CheckId } from '#shared/schemas/upkeep/monitoring.ts';
import type { Reading } from '#server/checks.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';

/** The latest reading of each check since the server started. */
export const readings = oncePer((_services: Services) => new Map<CheckId, Reading & { at: Date }>());

/** The model's notes, by issue. One is shown only while the count that it was written about holds. */
export const modelNotes = oncePer((_services: Services) => new Map<number, { text: string; count?: number }>());
