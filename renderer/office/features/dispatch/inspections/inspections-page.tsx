import { useTranslation } from 'react-i18next';
import { Page } from '#office/components/pages/page.tsx';
import { ConditionSection } from './condition-section.tsx';
import { useConditions } from './queries.ts';
import { ReportList } from './report-list.tsx';

export default function InspectionsPage() {
  const { t } = useTranslation();
  const conditions = useConditions()
    .filter(({ isRetired }) => !isRetired)
    .toSorted((first, second) => Number(second.isGrounded) - Number(first.isGrounded));
  return (
    <Page title={t('inspections.title')} description={t('inspections.description')}>
      {conditions.map((condition) => (
        <ConditionSection
          key={`${condition.truckId} ${condition.unitNumber}`}
          condition={condition}
          title={t('driverInspection.truck', { number: condition.unitNumber })}
        />
      ))}
      <ReportList />
    </Page>
  );
}
