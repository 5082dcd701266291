import { useEffect, useEffectEvent, useState } from 'react';
import type { PlanInput, PlanRecord } from '#shared/schemas/dispatch/planning.ts';
import { api } from '#common/api.ts';
import { newUuid } from '#common/new-uuid.ts';

/** So that ticking five drivers makes one plan. */
const PAUSE_AFTER_CHANGE_MS = 400;

export type Proposal = { runId: string; plan: PlanRecord };

type Run = {
  id: string;
  asked: string;
  pauseMs: number;
  isWorking: boolean;
  /** The one before stays in view while the next is worked out. */
  proposal?: Proposal;
  error?: unknown;
};

/**
 * Plans at once, and again when the input changes. Null plans nothing. It is no query, since a live event or a
 * reconnection must not swap the proposal that someone is reading.
 */
export function usePlanRun(input: PlanInput | null) {
  const asked = JSON.stringify(input);
  const next = (pauseMs: number, proposal?: Proposal): Run =>
    input ? { id: newUuid(), asked, pauseMs, isWorking: true, proposal } : { id: '', asked, pauseMs, isWorking: false };
  const [run, setRun] = useState(() => next(0));
  if (run.asked !== asked) setRun(next(PAUSE_AFTER_CHANGE_MS, run.proposal));

  const ask = useEffectEvent(async (runId: string, signal: AbortSignal) => {
    if (!input) return;
    const outcome = await api.post('/api/board/plan', { body: { ...input, runId }, signal }).then(
      (plan) => ({ proposal: { runId, plan } }),
      (error: unknown) => ({ proposal: undefined, error }),
    );
    setRun((now) => (now.id === runId && now.isWorking ? { ...now, ...outcome, isWorking: false } : now));
  });

  const { id, isWorking, pauseMs } = run;
  useEffect(() => {
    if (!isWorking) return undefined;
    const call = new AbortController();
    const pause = setTimeout(() => void ask(id, call.signal), pauseMs);
    return () => {
      clearTimeout(pause);
      // Hanging up stops the server's search.
      call.abort();
    };
  }, [id, isWorking, pauseMs]);

  return {
    ...run,
    again: () => setRun(next(0, run.proposal)),
    cancel: () => setRun({ ...run, isWorking: false, proposal: undefined }),
  };
}
