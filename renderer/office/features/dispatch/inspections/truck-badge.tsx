import type { SlotProps } from '#office/lib/feature.ts';
import { GroundedBadge, StateBadge } from './badges.tsx';
import { useCondition, useConditionsQuery } from './queries.ts';

export default function TruckBadge({ truck }: SlotProps['truck.badge']) {
  const condition = useCondition(truck.id);
  // An empty slot would have the truck called ready.
  if (!useConditionsQuery().data) return <span hidden />;
  if (!condition) return null;
  if (condition.isGrounded) return <GroundedBadge />;
  return <StateBadge state={condition.toReview.length > 0 ? 'to-review' : 'minor'} />;
}
