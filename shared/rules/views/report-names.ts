import type { TFunction } from 'i18next';
import type { ReportGroup, ReportRow } from '../../schemas/views/reports.ts';
import { sizePlaceholders } from '../../values/job-kinds.ts';

/** What a report calls a row, on screen and in its CSV. */
export function reportRowName(t: TFunction, group: ReportGroup, { name }: ReportRow) {
  if (name === null) return t(`reports.groups.${group}.none`);
  if (group === 'size' && name === sizePlaceholders['live-load']) return t('common.jobTypes.live-load');
  if (group === 'size' && name === sizePlaceholders.inspection) return t('common.jobTypes.inspection');
  return name;
}
