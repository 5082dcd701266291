import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { signal } from '../device/signal.ts';
import { Problem } from '../parts/fields.tsx';
import { Scanner } from '../parts/scanner.tsx';
import { boxList } from '../state/box-list.ts';
import { readLabel } from './read-label.ts';

export function LabelScanner({ onNumber }: { onNumber: (number: string) => void }) {
  const { t } = useTranslation();
  const [problem, setProblem] = useState<'notALabel' | 'noCamera'>();

  function take(code: string) {
    const number = readLabel(code, boxList.get().list?.boxes ?? []);
    setProblem(number ? undefined : 'notALabel');
    if (number) onNumber(number);
    else signal('odd');
  }

  return (
    <>
      {problem !== 'noCamera' && <Scanner onScan={take} onFailure={() => setProblem('noCamera')} />}
      <Problem text={problem && t(`driverBoxes.${problem}`)} />
    </>
  );
}
