import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NUMBER_LENGTH } from '#shared/values/container-kinds.ts';
import { signal } from '../device/signal.ts';
import { Problem } from '../parts/fields.tsx';
import { Scanner } from '../parts/scanner.tsx';
import { boxList, checkBox } from '../state/box-list.ts';
import { readLabel } from './read-label.ts';

export function LabelScanner({ onNumber }: { onNumber: (number: string) => void }) {
  const { t } = useTranslation();
  const [problem, setProblem] = useState<'notALabel' | 'noCamera'>();

  function take(code: string) {
    const number = readLabel(code, boxList.get().list?.boxes ?? []);
    // It may be the first of a new run of numbers, which the next try will then know.
    if (!number && code.length <= MAX_NUMBER_LENGTH) void checkBox(code);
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
