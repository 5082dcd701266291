import { expect, vi } from 'vitest';

const SPEED_UP = 10;

/** Runs work that must run into one of the server's time limits, with each limit cut to a tenth. */
export async function untilTimeout(work) {
  const realTimeout = AbortSignal.timeout.bind(AbortSignal);
  using timeout = vi.spyOn(AbortSignal, 'timeout').mockImplementation((ms) => realTimeout(Math.ceil(ms / SPEED_UP)));
  const result = await work();
  expect(
    timeout.mock.results.map(({ value }) => value.aborted),
    'a time limit ran out',
  ).toContain(true);
  return result;
}
