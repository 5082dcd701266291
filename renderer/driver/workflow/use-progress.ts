import { useState } from 'react';
import { recall, remember } from '../device/remember.ts';
import type { Stop } from '../outbox/stops.ts';
import { phone } from '../state/phone.ts';
import type { CompletionDraft } from './completion.ts';
import { blankTicket } from './ticket.ts';

/** `currentStep` counts through all the phases; one past the last is the final form. */
export type Progress = CompletionDraft & { currentStep: number };

/** Where the driver is in one job and what they typed, kept through a closed dialog or a killed browser. */
export function useProgress(stop: Stop) {
  const [name] = useState(() => `progress.${phone.get().driver?.id}.${stop.uuid}`);
  const [restored] = useState(() => recall<Progress>(name));
  const [progress, setProgress] = useState<Progress>({
    currentStep: 0,
    ticket: blankTicket(stop),
    isTicketLater: false,
    collected: '',
    notes: '',
    ...restored,
  });
  const [isSaved, setIsSaved] = useState(() => remember(name, progress));

  function update(changes: Partial<Progress>) {
    const changed = { ...progress, ...changes };
    setProgress(changed);
    setIsSaved(remember(name, changed));
  }

  return { progress, update, isSaved, wasRestored: restored !== null, clear: () => remember(name, null) };
}
