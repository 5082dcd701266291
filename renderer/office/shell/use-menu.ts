import { useQueries } from '@tanstack/react-query';
import { useFeatures } from '#office/lib/feature.ts';
import { useCan } from '../lib/session.ts';

/** The pages this user can open, in the menu's order. */
export function useMenu() {
  const can = useCan();
  const entries = useFeatures()
    .flatMap((feature) => feature.pages ?? [])
    .flatMap(({ path, permission, menu }) =>
      menu && can(permission) ? [{ ...menu, to: path.replace(/\/[:*].*/, '') }] : [],
    );
  const conditions = entries.flatMap(({ shownIf }) => shownIf ?? []);
  // Live events keep them fresh, so that opening the phone's menu asks nothing.
  const answers = useQueries({ queries: conditions.map((query) => ({ ...query, staleTime: Infinity })) });

  return entries
    .filter(({ shownIf }) => !shownIf || answers[conditions.indexOf(shownIf)]?.data)
    .toSorted((first, second) => first.order - second.order);
}
