import { IconArrowBackUp } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { toasts } from '../state/toast.ts';
import { ActionButton } from './action-button.tsx';
import { useTapPause } from './tap-pause.ts';

function UndoButton({ onPress }: { onPress: () => Promise<void> }) {
  const { t } = useTranslation();
  // It goes by itself, and a tap that comes just too late would start the job that lay under it.
  useTapPause();
  return (
    <ActionButton className="button" onPress={onPress}>
      <IconArrowBackUp />
      {t('driver.undo.button')}
    </ActionButton>
  );
}

export function Toast() {
  const { current } = toasts.useState();
  return (
    <div className="toast-area" role="status">
      {current && (
        <div className="toast" data-tone={current.tone}>
          <strong>{current.title}</strong>
          {current.undo && <UndoButton onPress={current.undo.run} />}
          {current.message && <span>{current.message}</span>}
        </div>
      )}
    </div>
  );
}
