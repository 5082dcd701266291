import type { SlotProps } from '#office/lib/feature.ts';
import { PlaceButton } from './place-button.tsx';

export default function SitePlaceButton({ site }: SlotProps['site.actions']) {
  return <PlaceButton target={{ siteId: site.id }} isPlaced={site.latitude !== null} />;
}
