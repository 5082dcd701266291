import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { limits } from '#shared/limits.ts';
import { MIN_ADDRESS_SEARCH_LENGTH } from '#shared/schemas/records/addresses.ts';
import { api } from '#common/api.ts';

const DEBOUNCE_MS = 300;
/** How long the company's own places wait for a slow provider before they are shown alone. */
const PATIENCE_MS = 500;

function useAutocomplete(body: { input: string; sessionToken?: string; ownOnly?: boolean }, enabled: boolean) {
  // The text is part of the key, so an answer can only ever be shown for the text that it was asked for.
  return useQuery({
    queryKey: ['places', body],
    queryFn: ({ signal }) => api.post('/api/places/autocomplete', { body, signal }),
    enabled,
    gcTime: 0,
  });
}

export function useAddressSuggestions(typed: string, sessionToken: string) {
  const input = typed.trim();
  const [settled] = useDebouncedValue(input, DEBOUNCE_MS);
  const isWanted = settled === input && input.length >= MIN_ADDRESS_SEARCH_LENGTH && input.length <= limits.nameLength;

  const all = useAutocomplete({ input, sessionToken }, isWanted);
  const [isSlow] = useDebouncedValue(all.isLoading, PATIENCE_MS);
  const own = useAutocomplete({ input, ownOnly: true }, isSlow && all.isLoading);

  return {
    predictions: (all.data ?? own.data)?.predictions ?? [],
    isLoading: all.isLoading,
    hasFailed: all.isError || all.data?.problem !== undefined,
  };
}
