import type { TFunction } from 'i18next';
import type { Decision, Inspection } from '../../schemas/dispatch/inspections.ts';

export type ReportStep = {
  title: string;
  note?: string;
  /** Why it no longer counts. */
  remark?: string;
  name: string;
  at: string;
  signature: string | null;
  decision?: Decision;
};

function decisionStep(decision: Decision, t: TFunction): ReportStep {
  const { kind, part, unitNumber, note, name, userName, at, signature, stands } = decision;
  return {
    title:
      kind === 'moved'
        ? t('driverInspection.report.moved', { number: unitNumber })
        : `${t(`driverInspection.parts.${part ?? 'other'}`)}: ${t(`driverInspection.decisions.${kind}`)}`,
    note,
    remark: signature && !stands ? t('inspections.report.withdrawnSince') : undefined,
    name: name === userName ? name : t('inspections.report.enteredBy', { name, userName }),
    at,
    signature,
    decision,
  };
}

/** Who has put their name to a report, and for what, as the office and the PDF tell it. */
export function stepsOfReport(report: Inspection, t: TFunction): ReportStep[] {
  const { driverName, reportedAt, signature, decisions, reviews } = report;
  const reviewSteps = reviews.map(({ driverName: name, stands, ...review }) => ({
    ...review,
    name,
    title: t('driverInspection.report.reviewed'),
    remark: stands ? undefined : t('inspections.report.staleReview'),
  }));
  const later = [...decisions.map((decision) => decisionStep(decision, t)), ...reviewSteps];
  return [
    { title: t('inspections.report.reported'), name: driverName, at: reportedAt, signature },
    ...later.toSorted((first, second) => first.at.localeCompare(second.at)),
  ];
}
