import { AppError } from '#shared/errors.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';

const stateOf = oncePer((_services: Services): { work?: Promise<unknown> } => ({}));

/** Two imports at once would each miss the other's rows, and make duplicates. */
export async function oneAtATime<Result>(services: Services, start: () => Promise<Result>) {
  const state = stateOf(services);
  if (state.work) throw new AppError('busy', { reason: 'imports.refused.busy' });
  const work = start();
  state.work = work;
  try {
    return await work;
  } finally {
    state.work = undefined;
  }
}

export const waitForImport = (services: Services) => Promise.allSettled([stateOf(services).work]);
