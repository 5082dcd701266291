import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { instant } from '#shared/schemas/fields.ts';
import { checkIds, repairRecord, severities } from '#shared/schemas/upkeep/monitoring.ts';
import { writeDurably } from '#server/files/store.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';

const openIssue = z.object({
  id: z.int(),
  detectedAt: instant,
  /** How bad it was when an admin marked it resolved. */
  setAside: z.object({ at: instant, severity: z.enum(severities), count: z.number() }).optional(),
});
export type OpenIssue = z.infer<typeof openIssue>;

const tally = z.number().default(0);
export const minuteFigures = z.object({
  requests: tally,
  errors: tally,
  timedRequests: tally,
  slowRequests: tally,
  totalMs: tally,
  slowestMs: tally,
  stalls: tally,
  longestDelayMs: tally,
  failedSignIns: tally,
});

const state = z.object({
  lastIssueId: tally,
  issues: z.partialRecord(z.enum(checkIds), openIssue).default(() => ({})),
  /** By minutes since 1970. */
  minutes: z.record(z.string(), minuteFigures).default(() => ({})),
  clockSeenMs: z.number().optional(),
  clockJump: z.object({ byMs: z.number(), toMs: z.number() }).optional(),
  repairs: z.object({ total: tally, succeeded: tally, recent: z.array(repairRecord).default(() => []) }).prefault({}),
});

const stateFile = ({ folder }: Services) => join(folder.logs, 'monitoring.json');

/** What monitoring remembers between starts. It is kept outside the database, whose faults it has to report. */
export const savedState = oncePer((services: Services) => {
  try {
    return state.parse(JSON.parse(readFileSync(stateFile(services), 'utf8')));
  } catch {
    return state.parse({});
  }
});

const saving = oncePer((_services: Services) => ({ isNeeded: false, last: Promise.resolve() }));

export function markChanged(services: Services) {
  saving(services).isNeeded = true;
}

/** Never fails: monitoring goes on from memory when the disk is full. */
export function saveState(services: Services) {
  const save = saving(services);
  if (!save.isNeeded) return save.last;
  save.isNeeded = false;
  save.last = save.last
    .then(() => writeDurably(stateFile(services), JSON.stringify(savedState(services))))
    .catch((error: unknown) => services.log.warn({ err: error }, 'The state of monitoring was not saved'));
  return save.last;
}
