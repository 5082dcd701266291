import { containerKey, findByNumber } from '#shared/rules/work/container-numbers.ts';
import type { Text } from '#shared/texts.ts';
import type { Stop } from '../outbox/stops.ts';
import { expectedAt, isOtherSize, knownBoxes, sizeWanted, type BoxRole, type Knowledge } from './known-boxes.ts';

/** Why a number is more likely a slip than the truth. The phone says so, and takes it all the same. */
export function surpriseAt(stop: Stop, role: BoxRole, typed: string, knowledge: Knowledge): Text | undefined {
  if (!knowledge.list || !containerKey(typed)) return undefined;
  const { numbers, likeliest } = expectedAt(stop, knowledge);
  const box = findByNumber(knownBoxes(knowledge), typed);
  const number = box?.number ?? typed;
  const isExpected = numbers.includes(number);
  if (!box) return isExpected ? undefined : { key: 'driverBoxes.surprises.unknown', values: { number } };

  const { status, siteId, size } = box;
  const isHere = isExpected || (status === 'on-site' && siteId === stop.siteId);
  if (isHere && role === 'left') return { key: 'driverBoxes.surprises.alreadyHere', values: { number } };
  if (!isHere && (status === 'on-site' || status === 'repair' || status === 'retired')) {
    return { key: `driverBoxes.surprises.${status}`, values: { number } };
  }
  if (!isHere && role === 'taken' && likeliest) {
    return { key: 'driverBoxes.surprises.notExpected', values: { number, expected: likeliest } };
  }
  const wanted = sizeWanted(stop, role);
  if (!isOtherSize(size, wanted)) return undefined;
  return { key: 'driverBoxes.surprises.otherSize', values: { number, size, wanted: wanted ?? '' } };
}
