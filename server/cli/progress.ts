import type { Progress } from '#shared/schemas/upkeep/backups.ts';
import { t } from './output.ts';

const QUIET_MS = 2000;

/** Prints each new step, and a count every few seconds. Standard error is kept for the one line of a failure. */
export function progressPrinter() {
  let last: { step?: string; atMs: number } = { atMs: 0 };
  return ({ step, done, total }: Progress) => {
    if (step === last.step && Date.now() - last.atMs < QUIET_MS) return;
    last = { step, atMs: Date.now() };
    console.log(t(`backups.progress.${step}`, { done, total }));
  };
}
