import { useTranslation } from 'react-i18next';
import { showModal } from '../parts/question-dialog.tsx';
import { useTapPause } from '../parts/tap-pause.ts';
import { LabelScanner } from './label-scanner.tsx';

type Props = { title: string; onNumber: (number: string) => void; onClose: () => void };

export function ScanDialog({ title, onNumber, onClose }: Props) {
  const { t } = useTranslation();
  useTapPause();
  return (
    <dialog
      ref={showModal}
      className="question card stack"
      aria-label={title}
      onClose={onClose}
      // Escape would also close the job under it.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <h2>{title}</h2>
      <LabelScanner onNumber={onNumber} />
      <button type="button" className="button strong" onClick={onClose}>
        {t('driver.goBack')}
      </button>
    </dialog>
  );
}
