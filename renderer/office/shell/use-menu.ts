import { useFeatures } from '#office/lib/feature.ts';
import { useCan } from '../lib/session.ts';

/** The pages this user can open, in the menu's order. */
export function useMenu() {
  const can = useCan();
  return useFeatures()
    .flatMap((feature) => feature.pages ?? [])
    .flatMap(({ path, permission, menu }) =>
      menu && can(permission) ? [{ ...menu, to: path.replace(/\/[:*].*/, '') }] : [],
    )
    .toSorted((first, second) => first.order - second.order);
}
