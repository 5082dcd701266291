import { useTranslation } from 'react-i18next';
import type { SlotProps } from '#office/lib/feature.ts';
import { ConditionSection } from './condition-section.tsx';
import { useConditions } from './queries.ts';
import { ReportList } from './report-list.tsx';

export default function TruckInspections({ truck }: SlotProps['truck.details']) {
  const { t } = useTranslation();
  const condition = useConditions().find(({ truckId }) => truckId === truck.id);
  return (
    <>
      {condition && <ConditionSection condition={condition} title={t('inspections.columns.defects')} />}
      <ReportList truckId={truck.id} />
    </>
  );
}
