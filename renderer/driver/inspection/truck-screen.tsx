import { useTranslation } from 'react-i18next';
import { ActionButton } from '../parts/action-button.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { phone } from '../state/phone.ts';
import { openScreen } from '../state/route.ts';
import { undoReport } from './actions.ts';
import { readDraft } from './draft.ts';
import { DefectLine, ReportCard } from './report-card.tsx';
import { GroundedNotice } from './truck-notices.tsx';
import { useTrucks } from './use-trucks.ts';

/** The last report on the driver's truck, to show at a roadside stop. */
export function TruckScreen() {
  const { t } = useTranslation();
  const { mine } = useTrucks();
  const last = mine?.last;
  const undoable = phone.useState().unsent.find(({ fields, frozen }) => !frozen && last && fields.uuid === last.uuid);
  // Undo fills the form with that report, which would wipe a defect that has been marked since.
  const isFormFree = readDraft().defects.length === 0;
  const isOnLast = (part: string) => last?.defects.some((defect) => defect.part === part && defect.isOpen);
  const older = mine?.defects.filter(({ part }) => !isOnLast(part)) ?? [];

  const footer = (
    <button type="button" className="button primary" onClick={() => openScreen('inspection')}>
      {t('driverInspection.last.new')}
    </button>
  );
  return (
    <Sheet title={t('driverInspection.last.title')} footer={footer}>
      {mine?.isGrounded && <GroundedNotice truck={mine} />}
      {last ? <ReportCard report={last} /> : <p className="empty">{t('driverInspection.last.none')}</p>}
      {undoable && isFormFree && (
        <ActionButton className="button" onPress={() => undoReport(undoable.key)}>
          {t('driverInspection.last.undo')}
        </ActionButton>
      )}
      {older.length > 0 && <strong>{t('driverInspection.last.open')}</strong>}
      {older.map((defect) => (
        <DefectLine key={defect.part} defect={defect} />
      ))}
    </Sheet>
  );
}
