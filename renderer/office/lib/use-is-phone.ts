import { useMediaQuery } from '@mantine/hooks';

/** True below Mantine's `sm` breakpoint, where tables become cards and dialogs fill the screen. */
export function useIsPhone() {
  // Paper is as narrow, and a page that changes while it prints loses its end.
  return useMediaQuery('screen and (width < 48em)', false, { getInitialValueInEffect: false });
}
