// An import, or its removal, takes many transactions, and remembers customers, sites and drivers from one to the next.
import { AppError } from '#shared/errors.ts';
import { oncePer } from './once-per.ts';
import type { Services } from './services.ts';

const stateOf = oncePer((_services: Services): { work?: Promise<unknown> } => ({}));

/** Two imports at once would each miss the other's rows, and make duplicates. */
export async function asOnlyImport<Result>(services: Services, start: () => Promise<Result>) {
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

export const isImporting = (services: Services) => stateOf(services).work !== undefined;

export async function waitForImport(services: Services) {
  while (isImporting(services)) await Promise.allSettled([stateOf(services).work]);
}
