import type { Stop } from '../outbox/stops.ts';
import { expectedAt } from './known-boxes.ts';
import { useKnowledge } from './use-knowledge.ts';

export function useBoxToTake(stop: Stop) {
  const knowledge = useKnowledge();
  return knowledge && expectedAt(stop, knowledge).likeliest;
}
