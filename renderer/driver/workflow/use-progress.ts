import { useState } from 'react';
import { useBoxToTake } from '../boxes/use-box-to-take.ts';
import { recall, remember } from '../device/remember.ts';
import type { Stop } from '../outbox/stops.ts';
import type { DumpPlan } from '../outbox/suggested-dump.ts';
import { draftName } from '../state/drafts.ts';
import { phone } from '../state/phone.ts';
import type { CompletionDraft } from './completion.ts';
import { blankTicket, hasWeight, ifListed, likelyDump, type Ticket } from './ticket.ts';

/** `currentStep` counts through all the phases; one past the last is the final form. */
export type Progress = CompletionDraft & {
  currentStep: number;
  typedTime: string | null;
  dryRun: { reason: string | null; notes: string };
  /** The expected number, or none, from when the box was loaded. It stays, whatever comes to the site afterwards. */
  boxOnTruck?: string;
};

const FIRST_STEP_AT_BOX = 1;

const unitName = () => `unit.${phone.get().driver?.id}`;

/** A ticket starts in the unit that this driver last chose. A weight that is typed keeps the unit it was typed in. */
export const inUsualUnit = (ticket: Ticket) =>
  hasWeight(ticket) ? ticket : { ...ticket, unit: recall<Ticket['unit']>(unitName()) ?? ticket.unit };

export const noteUnit = ({ unit }: Ticket) => remember(unitName(), unit);

/** Its dump is not stored until the driver types on the ticket, so that it follows dispatch's plan until then. */
export function useShownTicket(ticket: Ticket, plan: DumpPlan): Ticket {
  const { stops, day } = phone.useState();
  const dumpSites = day?.dumpSites ?? [];
  const chosen = ticket.dumpSiteId;
  return { ...ticket, dumpSiteId: chosen ? ifListed(chosen, dumpSites) : likelyDump(plan, stops, dumpSites).id };
}

/** Where the driver is in one job and what they typed, kept through a closed dialog or a killed browser. */
export function useProgress(stop: Stop) {
  const [name] = useState(() => draftName(stop.uuid));
  const [restored] = useState(() => recall<Progress>(name));
  const [progress, setProgress] = useState<Progress>(() => ({
    currentStep: 0,
    isTicketLater: false,
    collected: '',
    notes: '',
    typedTime: null,
    dryRun: { reason: null, notes: '' },
    ...restored,
    ticket: inUsualUnit(restored?.ticket ?? blankTicket),
  }));
  const [isSaved, setIsSaved] = useState(() => remember(name, progress));

  const boxToTake = useBoxToTake(stop);

  function update(changes: Partial<Progress>) {
    const changed = { ...progress, ...changes };
    if (changed.currentStep > FIRST_STEP_AT_BOX) changed.boxOnTruck ??= boxToTake ?? '';
    if (changed.ticket.unit !== progress.ticket.unit) noteUnit(changed.ticket);
    setProgress(changed);
    setIsSaved(remember(name, changed));
  }

  const boxes = { taken: progress.boxOnTruck ?? boxToTake, ...progress.boxes };
  const shown = { ...progress, boxes, ticket: useShownTicket(progress.ticket, stop) };

  return { progress: shown, update, isSaved, wasRestored: restored !== null, clear: () => remember(name, null) };
}
