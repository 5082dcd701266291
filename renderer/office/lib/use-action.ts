import { useMutation } from '@tanstack/react-query';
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

/** A write with no form, such as a delete or an inline change. */
export function useAction<Reply, Input = void>(
  action: { run: (input: Input) => Promise<Reply> } & ActionOutcome<Reply>,
) {
  return useMutation({
    mutationFn: (input: Input) => action.run(input),
    onSuccess: (reply) => announceSuccess(action, reply),
    onError: (error) => toast.failure(action.failure, error),
  });
}
