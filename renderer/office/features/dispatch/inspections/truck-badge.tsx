import type { SlotProps } from '#office/lib/feature.ts';
import { GroundedBadge, StateBadge } from './badges.tsx';
import { useCondition } from './queries.ts';

export default function TruckBadge({ truck }: SlotProps['truck.badge']) {
  const condition = useCondition(truck.id);
  if (!condition) return null;
  if (condition.isGrounded) return <GroundedBadge />;
  return <StateBadge state={condition.toReview.length > 0 ? 'to-review' : 'minor'} />;
}
