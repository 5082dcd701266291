import { useTranslation } from 'react-i18next';
import { Section } from '#office/components/pages/section.tsx';
import { AddTruckButton } from './truck-dialog.tsx';
import { TruckList } from './truck-list.tsx';

export default function TruckSettings() {
  const { t } = useTranslation();
  return (
    <Section title={t('trucks.title')} description={t('trucks.settingsHint')} actions={<AddTruckButton />}>
      <TruckList isBrief />
    </Section>
  );
}
