import { useEffect, useEffectEvent, useState } from 'react';
import type { Prediction } from '#shared/schemas/records/addresses.ts';
import { api, newIdempotencyKey } from '#common/api.ts';
import { useAddressSuggestions } from './use-address-suggestions.ts';

export type AddressState = 'idle' | 'verifying' | 'verified' | 'unverified';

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
