import { IconArrowBackUp } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Stop } from '../outbox/stops.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { undoableEnding, undoEnding } from '../state/finish.ts';
import { undoStart } from '../state/take-back.ts';

export function UndoStartButton({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const { status, photos, isWithOffice, news } = stop;
  if (status !== 'in-progress' || photos.length > 0 || isWithOffice || news === 'withdrawn') return null;
  return (
    <ActionButton className="button" onPress={() => undoStart(stop)}>
      <IconArrowBackUp />
      {t('driver.stop.undoStart')}
    </ActionButton>
  );
}

/** With no signal an ending stays on the phone, so it can be undone long after its toast has gone. */
export function UndoEndingButton({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  if (!undoableEnding(stop)) return null;
  return (
    <ActionButton className="button" onPress={() => undoEnding(stop)}>
      <IconArrowBackUp />
      {t('driver.undo.reopen')}
    </ActionButton>
  );
}
