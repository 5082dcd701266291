import { useTranslation } from 'react-i18next';
import { question } from '../state/question.ts';
import { useTapPause } from './tap-pause.ts';

export const showModal = (dialog: HTMLDialogElement | null) => {
  if (dialog && !dialog.open) dialog.showModal();
};

export function QuestionDialog() {
  const { t } = useTranslation();
  const { current } = question.useState();
  useTapPause(current);
  if (!current) return null;
  const { title, lines, yes, answer } = current;

  return (
    <dialog
      ref={showModal}
      className="question card stack"
      role="alertdialog"
      aria-label={title}
      onClose={() => answer(false)}
    >
      <h2>{title}</h2>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <button type="button" className="button primary" onClick={() => answer(false)}>
        {t('driver.goBack')}
      </button>
      <button type="button" className="button" onClick={() => answer(true)}>
        {yes}
      </button>
    </dialog>
  );
}
