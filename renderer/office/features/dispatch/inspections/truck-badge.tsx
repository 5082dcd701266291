import type { SlotProps } from '#office/lib/feature.ts';
import { GroundedBadge, StateBadge } from './badges.tsx';
import { useConditionsQuery } from './queries.ts';

export default function TruckBadge({ truck, whenSound }: SlotProps['truck.badge']) {
  const conditions = useConditionsQuery().data;
  if (!conditions) return null;
  const condition = conditions.find(({ truckId }) => truckId === truck.id);
  if (!condition) return whenSound;
  if (condition.isGrounded) return <GroundedBadge />;
  return <StateBadge state={condition.toReview.length > 0 ? 'to-review' : 'minor'} />;
}
