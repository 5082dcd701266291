import type { Defect, ReportState } from '../../schemas/dispatch/inspections.ts';
import type { DecisionKind, Part } from '../../values/inspection-parts.ts';

type Decision = { uuid: string; kind: DecisionKind; part: Part | null };

/** Where a report stands, given what desks have added to it (oldest first) and what drivers have signed for. */
export function judgeReport(defects: Defect[], decisions: Decision[], reviews: { decisionUuid: string }[]) {
  const certificationUuids = new Set<string>();
  const openDefects = defects.filter(({ part }) => {
    const last = decisions.findLast((decision) => decision.part === part);
    if (!last || last.kind === 'withdrawn') return true;
    certificationUuids.add(last.uuid);
    return false;
  });

  const unsafeParts = defects.filter(({ isUnsafe }) => isUnsafe).map(({ part }) => part);
  const isGrounding = openDefects.some(({ isUnsafe }) => isUnsafe);
  // A signature is for what the driver read: a new certification, or another truck, needs a new one.
  const lastWord = decisions.findLast(({ part }) => part === null || unsafeParts.includes(part));
  const reviewOf = isGrounding || unsafeParts.length === 0 ? null : (lastWord?.uuid ?? null);
  const awaitsReview = reviewOf !== null && reviews.every(({ decisionUuid }) => decisionUuid !== reviewOf);

  function state(): ReportState {
    if (isGrounding) return 'grounded';
    if (awaitsReview) return 'to-review';
    if (openDefects.length > 0) return 'minor';
    return defects.length > 0 ? 'settled' : 'clean';
  }
  return { state: state(), openDefects, certificationUuids, reviewOf };
}

/** Drivers report the same cracked mirror every morning. Of those given, oldest first, this keeps the worst and latest. */
export function onePerPart(defects: Defect[]) {
  const kept = new Map<Part, Defect>();
  for (const defect of defects) {
    if (defect.isUnsafe || !kept.get(defect.part)?.isUnsafe) kept.set(defect.part, defect);
  }
  return [...kept.values()];
}
