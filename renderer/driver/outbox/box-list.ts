// The company's numbered boxes. They come apart from the day and seldom, since some box moves every few minutes.
import { findByNumber } from '#shared/rules/work/container-numbers.ts';
import type { PhoneBoxes } from '#shared/schemas/dispatch/phones.ts';
import { HOUR_MS } from '#shared/values/durations.ts';
import { apiRequest } from '#common/api-request.ts';
import { askServer, askUnlessHeld, type Network } from '#common/ask-server.ts';

const FRESH_MS = 6 * HOUR_MS;

/** A box has an `asOf` of its own once it has been looked up. */
export type ListedBox = PhoneBoxes['boxes'][number] & { asOf?: string };
export type BoxList = { version?: string; epoch: string; asOf: string; boxes: ListedBox[] };

export const isFresh = (list: BoxList | null, epoch: string) =>
  list?.epoch === epoch && Math.abs(Date.now() - Date.parse(list.asOf)) < FRESH_MS;

/** Undefined when the office is out of reach. */
export async function loadBoxList(network: Network, held: BoxList | null): Promise<BoxList | undefined> {
  const asOf = new Date().toISOString();
  const answer = await askUnlessHeld(network, apiRequest('get', '/api/phones/boxes', { query: {} }), held?.version);
  if (answer.kind === 'unchanged' && held) return { ...held, epoch: answer.epoch, asOf };
  return answer.kind === 'accepted' ? { ...answer.body, epoch: answer.epoch, asOf } : undefined;
}

/** Asks about one number, and gives the function that puts the answer in a list. Undefined when out of reach. */
export async function lookUpBox(network: Network, number: string) {
  const asOf = new Date().toISOString();
  const answer = await askServer(network, apiRequest('get', '/api/phones/boxes', { query: { number } }));
  if (answer.kind !== 'accepted') return undefined;
  const found = answer.body.boxes.map((box) => ({ ...box, asOf }));

  return (list: BoxList): BoxList => {
    const stale = findByNumber(list.boxes, found[0]?.number ?? number);
    const others = list.boxes.filter((box) => box !== stale);
    // It is no longer the list that the server gave that name.
    return { ...list, version: undefined, boxes: [...others, ...found] };
  };
}
