import { useMediaQuery } from '@mantine/hooks';

/** True below Mantine's `sm` breakpoint, where tables become cards and dialogs fill the screen. */
export function useIsPhone() {
  return useMediaQuery('(width < 48em)', false, { getInitialValueInEffect: false });
}
