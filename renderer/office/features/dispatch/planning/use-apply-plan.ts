import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '#common/api-error.ts';
import { api } from '#common/api.ts';
import { tasksOf, useBoardDesk } from '#office/features/dispatch/board/index.ts';
import { refreshTopics } from '#office/lib/query-client.ts';
import { toast } from '#office/lib/toast.tsx';
import { showsMoves } from './compare.ts';
import type { Proposal } from './use-plan-run.ts';

const isUnanswered = (error: unknown) => error instanceof ApiError && error.status === 0;

/** Applies a proposal once, as one step of the board's Undo. Call it outside the dialog, which may close first. */
export function useApplyPlan(onApplied: () => void) {
  const { t } = useTranslation();
  const { board, remember, undo } = useBoardDesk();
  // Refs, because the second click of a double click comes before the next render.
  const isSending = useRef(false);
  const appliedRunId = useRef('');

  function finish({ runId, plan: { moves } }: Proposal) {
    if (appliedRunId.current === runId) return;
    appliedRunId.current = runId;
    remember(moves);
    toast.success({ title: t('planning.applied'), action: { label: t('board.undo'), onClick: () => undo(moves) } });
    onApplied();
  }

  const { mutate, variables, error, isPending } = useMutation({
    mutationFn: ({ runId, plan: { date, basis, moves } }: Proposal) =>
      api.post('/api/board/plan/apply', { body: { date, basis, moves }, idempotencyKey: runId }),
    onSuccess: (_reply, proposal) => finish(proposal),
    onSettled: () => {
      isSending.current = false;
      void refreshTopics(['jobs']);
    },
  });

  // When only the reply was lost, the board itself tells.
  const arrived = isUnanswered(error) && variables && showsMoves(tasksOf(board), variables.plan.moves) && variables;
  const finishLate = useEffectEvent(finish);
  useEffect(() => {
    if (arrived) finishLate(arrived);
  }, [arrived]);

  return {
    isPending,
    apply(proposal: Proposal) {
      if (isSending.current || appliedRunId.current === proposal.runId) return;
      isSending.current = true;
      mutate(proposal);
    },
    failureOf: (proposal: Proposal | undefined) =>
      error && variables?.runId === proposal?.runId ? { error, isUnanswered: isUnanswered(error) } : undefined,
  };
}
export type Applying = ReturnType<typeof useApplyPlan>;
