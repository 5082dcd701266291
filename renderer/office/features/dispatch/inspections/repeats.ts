import type { TruckCondition } from '#shared/schemas/dispatch/inspections.ts';
import { plainWords } from '#shared/values/plain-words.ts';

type OpenDefect = TruckCondition['defects'][number];

/** A defect as it was last reported, with each report that has it in the same words. */
export type RepeatedDefect = OpenDefect & { key: string; reportIds: number[] };

/** Drivers report the same cracked mirror every morning. Safety defects come first. */
export function foldRepeats(oldestFirst: OpenDefect[]) {
  const folded = new Map<string, RepeatedDefect>();
  for (const defect of oldestFirst) {
    const wording = [defect.part, defect.isUnsafe, ...plainWords(defect.note)].join(' ');
    const reportIds = [...(folded.get(wording)?.reportIds ?? []), defect.reportId];
    folded.set(wording, { ...defect, key: `${defect.part} ${reportIds.join()}`, reportIds });
  }
  return [...folded.values()].toSorted((first, second) => Number(second.isUnsafe) - Number(first.isUnsafe));
}
