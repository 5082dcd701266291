import { IconUpload } from '@tabler/icons-react';
import { useState, type ChangeEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Problem } from '../parts/fields.tsx';
import { causeOf } from '../state/failure.ts';
import { pairing } from '../state/pairing.ts';
import { takeUpRescueFile } from '../state/rescue.ts';
import { openScreen } from '../state/route.ts';

/** Both ends of a move: the way out of the old app, and the way into the new one for what it could not send. */
export function MoveButtons() {
  const { t } = useTranslation();
  const { status } = pairing.useState();
  const [isLoading, setIsLoading] = useState(false);
  const [outcome, setOutcome] = useState<{ problem?: string }>();

  async function load({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    if (!file) return;
    setIsLoading(true);
    try {
      setOutcome((await takeUpRescueFile(file)) ? {} : { problem: t('pairing.load.unreadable') });
    } catch (error) {
      setOutcome({ problem: t(`driver.sync.${causeOf(error)}`) });
    }
    target.value = '';
    setIsLoading(false);
  }

  return (
    <>
      {status?.publicOrigin && (
        <button type="button" className="button" onClick={() => openScreen('move')}>
          {t('pairing.move.title')}
        </button>
      )}
      <label className="button" aria-busy={isLoading}>
        <input type="file" disabled={isLoading} onChange={load} />
        <IconUpload />
        {t('pairing.load.choose')}
      </label>
      <Problem text={outcome?.problem} />
      {outcome && !outcome.problem && (
        <p className="notice" data-tone="success" role="status">
          {t('pairing.load.done')}
        </p>
      )}
    </>
  );
}
