import { randomUUID } from 'node:crypto';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';

/** Tells this start of the server from any other that might answer at the public address. */
export const runId = oncePer((_services: Services): string => randomUUID());
