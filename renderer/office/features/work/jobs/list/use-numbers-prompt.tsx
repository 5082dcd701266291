import { useState } from 'react';
import { bringsABox } from '#shared/values/job-kinds.ts';
import { useNumbersBoxes } from '../box-number-input.tsx';
import { NumbersDialog } from '../numbers-dialog.tsx';
import type { InlineChange } from './inline-selects.tsx';

/** Asks for the numbers of a job that was completed in its row. The page holds it, since a filter may drop that row. */
export function useNumbersPrompt() {
  const [asked, setAsked] = useState<InlineChange | null>(null);
  const numbersBoxes = useNumbersBoxes(asked !== null);

  function afterChange({ before, saved }: InlineChange) {
    const lacksNumbers = saved.status === 'completed' && !saved.containerLeft && !saved.containerTaken;
    if (lacksNumbers && (bringsABox(saved.type) || before.containersOnSite)) setAsked({ before, saved });
  }
  const dialog = numbersBoxes && asked && (
    <NumbersDialog
      key={asked.saved.id}
      job={asked.saved}
      expected={asked.before.containersOnSite?.[0]}
      onClose={() => setAsked(null)}
    />
  );
  return { afterChange, dialog };
}
