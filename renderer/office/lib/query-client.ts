import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { withAffectedTopics, type LiveTopic } from '#shared/live.ts';
import { ApiError } from '#common/api-error.ts';

export const sessionKey = ['users', 'me'];

function noticeEndedSession(error: Error) {
  if (error instanceof ApiError && error.status === 401) {
    void queryClient.invalidateQueries({ queryKey: sessionKey });
  }
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeEndedSession }),
  mutationCache: new MutationCache({ onError: noticeEndedSession }),
  defaultOptions: {
    // 'always', because the browser reports "offline" on a PC whose own server answers fine.
    // Live events keep open screens fresh, so focus need not.
    queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
});

async function refresh(queryKey: string[]) {
  // A first load still under way may have been answered before the change, so it starts again too.
  await queryClient.cancelQueries({ queryKey, type: 'active' });
  await queryClient.invalidateQueries({ queryKey });
}

export async function refreshTopics(topics: readonly LiveTopic[]) {
  const keys = withAffectedTopics(topics).map((topic): string[] => [topic]);
  // The session also holds the company's name and time zone.
  if (topics.includes('settings')) keys.push(sessionKey);
  await Promise.all(keys.map(refresh));
}

export const refreshEverything = () => refresh([]);
