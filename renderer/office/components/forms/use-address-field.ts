import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { limits } from '#shared/limits.ts';
import { MIN_ADDRESS_SEARCH_LENGTH, type Prediction } from '#shared/schemas/records/addresses.ts';
import { api, newIdempotencyKey } from '#common/api.ts';

type AddressState = 'idle' | 'verifying' | 'verified' | 'unverified';

/** The last thing done in the field. It counts only while the field still holds its `text`. */
type Step =
  | { kind: 'typed' | 'verified' | 'unverified'; text: string }
  | { kind: 'verifying'; text: string; request: { place_id: string; input: string; sessionToken: string } };

/** Nothing is looked up for a value that the form put there itself, such as a chosen site's address. */
export function useAddressField(value: string, onChange: (address: string) => void) {
  const [lastStep, setStep] = useState<Step>();
  const [sessionToken, setSessionToken] = useState(newIdempotencyKey);
  const step = lastStep?.text === value ? lastStep : undefined;
  const suggestions = useAddressSuggestions(step?.kind === 'typed' ? value : '', sessionToken);

  function take(next: Step) {
    setStep(next);
    if (next.text !== value) onChange(next.text);
  }
  const finish = useEffectEvent(take);

  useEffect(() => {
    if (step?.kind !== 'verifying') return undefined;
    // Any change to the field ends this effect, so a slow answer never replaces newer typing.
    const asking = new AbortController();
    void api
      .post('/api/places/details', { body: step.request })
      .then(({ result }): Step => ({ kind: 'verified', text: result.formatted_address }))
      .catch((): Step => ({ kind: 'unverified', text: step.text }))
      .then((outcome) => asking.signal.aborted || finish(outcome));
    return () => asking.abort();
  }, [step]);

  function stateOfField(): AddressState {
    if (step && step.kind !== 'typed') return step.kind;
    if (suggestions.isLoading) return 'verifying';
    return suggestions.hasFailed ? 'unverified' : 'idle';
  }

  return {
    state: stateOfField(),
    predictions: suggestions.predictions,
    type: (text: string) => take({ kind: 'typed', text }),
    choose({ place_id, description }: Prediction) {
      take({ kind: 'verifying', text: description, request: { place_id, input: value, sessionToken } });
      setSessionToken(newIdempotencyKey());
    },
  };
}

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

function useAddressSuggestions(typed: string, sessionToken: string) {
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
