import { GroundedAlert } from './grounded-alert.tsx';
import { useConditions } from './queries.ts';

export default function DashboardNotice() {
  return <GroundedAlert conditions={useConditions()} />;
}
