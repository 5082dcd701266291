import { isIPv6 } from 'node:net';
import type { Request } from 'express';
import { AppError } from '#shared/errors.ts';
import { MINUTE_MS } from '#shared/values/durations.ts';
import { clientAddress } from '#server/http/caller.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';

// All the guesses that fit in a code's life have under one chance in a million. The second limit also bounds the list.
const perAddress = { most: 10, withinMs: 5 * MINUTE_MS };
const overall = { most: 100, withinMs: MINUTE_MS };

type Guess = { network: string; at: number };

const wrongGuesses = oncePer((_services: Services) => new Set<Guess>());

/** One IPv6 subscriber has every address that shares the first four groups. */
function networkOf(req: Request) {
  const address = clientAddress(req);
  if (!isIPv6(address) || address.includes('.')) return address.slice(0, 64);
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array.from({ length: 8 - head.length - tail.length }, () => '0'), ...tail];
  return groups.slice(0, 4).join(':');
}

/** Looks a typed code up, unless too many were wrong. A refused try is not counted, so it makes no wait longer. */
export function limitingGuesses<Found>(services: Services, req: Request, find: () => Found | undefined) {
  const guesses = wrongGuesses(services);
  const guess = { network: networkOf(req), at: services.clock().getTime() };
  for (const old of guesses) {
    // A clock that was set back must not make a wait longer.
    old.at = Math.min(old.at, guess.at);
    if (guess.at - old.at >= perAddress.withinMs) guesses.delete(old);
  }

  function waitMs(counted: Guess[], { most, withinMs }: typeof overall) {
    return (counted.at(-most)?.at ?? -Infinity) + withinMs - guess.at;
  }
  const own = [...guesses].filter(({ network }) => network === guess.network);
  const retryAfterSeconds = Math.ceil(Math.max(waitMs(own, perAddress), waitMs([...guesses], overall)) / 1000);
  if (retryAfterSeconds > 0) {
    const values = { minutes: Math.ceil(retryAfterSeconds / 60) };
    throw new AppError('too_many_attempts', { retryAfterSeconds, reason: { key: 'pairing.problems.tooMany', values } });
  }

  const found = find();
  if (!found) guesses.add(guess);
  return found;
}
