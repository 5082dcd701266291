import { hashKey, useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import type { LiveTopic } from '#shared/live.ts';
import { refreshTopics } from './query-client.ts';
import { toast, type Toast } from './toast.tsx';

export type ActionOutcome<Reply> = {
  /** Refetched at once, without waiting for the live event. */
  refresh?: LiveTopic[];
  success?: Toast | ((reply: Reply) => Toast);
  /** The title of the error toast; the server's message goes under it. */
  failure: string;
  onSuccess?: (reply: Reply) => void;
};

export function announceSuccess<Reply>(outcome: ActionOutcome<Reply>, reply: Reply) {
  const { refresh = [], success, onSuccess } = outcome;
  void refreshTopics(refresh);
  if (success) toast.success(typeof success === 'function' ? success(reply) : success);
  onSuccess?.(reply);
}

/** True while the second click of a double click is being handled. */
let isSecondClick = false;
addEventListener(
  'click',
  ({ detail }) => {
    isSecondClick = detail > 1;
    setTimeout(() => (isSecondClick = false));
  },
  { capture: true },
);

/** A write with no form, such as a delete or an inline change. A double click runs it once. */
export function useAction<Reply, Input = void>(
  action: { run: (input: Input) => Promise<Reply> } & ActionOutcome<Reply>,
) {
  // A ref, because the second click of a double click comes before the next render.
  const last = useRef({ key: '', isUnderWay: false });
  const mutation = useMutation({
    mutationFn: (input: Input) => action.run(input),
    onSuccess: (reply) => announceSuccess(action, reply),
    onError: (error) => toast.failure(action.failure, error),
    onSettled: () => {
      last.current.isUnderWay = false;
    },
  });

  const mutate: typeof mutation.mutate = (...call) => {
    const key = hashKey([call[0]]);
    // A quick answer can also come between the two clicks.
    if (key === last.current.key && (last.current.isUnderWay || isSecondClick)) return;
    last.current = { key, isUnderWay: true };
    mutation.mutate(...call);
  };
  return { ...mutation, mutate };
}
