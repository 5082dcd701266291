import { useState } from 'react';
import { recall, remember } from '../device/remember.ts';
import type { Stop } from '../outbox/stops.ts';
import { phone } from '../state/phone.ts';
import type { CompletionDraft } from './completion.ts';
import { blankTicket, likelyDump } from './ticket.ts';

/** `currentStep` counts through all the phases; one past the last is the final form. */
export type Progress = CompletionDraft & {
  currentStep: number;
  typedTime: string | null;
  dryRun: { reason: string | null; notes: string };
};

/** Where the driver is in one job and what they typed, kept through a closed dialog or a killed browser. */
export function useProgress(stop: Stop) {
  const [name] = useState(() => `progress.${phone.get().driver?.id}.${stop.uuid}`);
  const [restored] = useState(() => recall<Progress>(name));
  const [progress, setProgress] = useState<Progress>({
    currentStep: 0,
    ticket: blankTicket,
    isTicketLater: false,
    collected: '',
    notes: '',
    typedTime: null,
    dryRun: { reason: null, notes: '' },
    ...restored,
  });
  const [isSaved, setIsSaved] = useState(() => remember(name, progress));

  function update(changes: Partial<Progress>) {
    const changed = { ...progress, ...changes };
    setProgress(changed);
    setIsSaved(remember(name, changed));
  }

  // Not stored until the driver types on the ticket, so that it follows dispatch's plan until then.
  const { stops, day } = phone.useState();
  const dumpSiteId = progress.ticket.dumpSiteId || likelyDump(stop, stops, day?.dumpSites ?? []);
  const shown = { ...progress, ticket: { ...progress.ticket, dumpSiteId } };

  return { progress: shown, update, isSaved, wasRestored: restored !== null, clear: () => remember(name, null) };
}
