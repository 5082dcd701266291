import { useTranslation } from 'react-i18next';
import { Page } from '#office/components/pages/page.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useCan } from '#office/lib/session.ts';
import { AddTruckButton } from './truck-dialog.tsx';
import { TruckList } from './truck-list.tsx';

export default function TrucksPage() {
  const { t } = useTranslation();
  const can = useCan();
  return (
    <Page
      title={t('trucks.title')}
      description={t('trucks.pageHint')}
      actions={
        <>
          <Slot name="trucks.toolbar" />
          {can('dispatch.write') && <AddTruckButton />}
        </>
      }
    >
      <TruckList />
    </Page>
  );
}
