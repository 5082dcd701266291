import { createStore } from '#common/create-store.ts';

const nobody: ReadonlySet<number> = new Set();
const store = createStore({ through: '', customerIds: nobody });

/** The customers who are left out of the run through a day. They stay so while the clerk looks at another page. */
export function useUnticked(through: string) {
  const kept = store.useValue();
  const set = (customerIds: ReadonlySet<number>) => store.set({ through, customerIds });
  return [kept.through === through ? kept.customerIds : nobody, set] as const;
}
