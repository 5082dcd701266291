import type { TFunction } from 'i18next';
import { namedNumber } from '#shared/rules/work/container-moves.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import { rolesOf, type BoxRole } from './known-boxes.ts';

/** A number that is missing has not been touched. An empty one is the driver's word that the box has none. */
export type BoxDraft = Partial<Record<BoxRole, string>>;

type Numbers = { containerLeft?: string | null; containerTaken?: string | null };

/** Only those that the job has a place for: dispatch may have changed its type since they were typed. */
export function boxFields(type: JobType, draft: BoxDraft = {}) {
  const fields: { containerLeft?: string; containerTaken?: string } = {};
  for (const role of rolesOf(type)) {
    const number = namedNumber(draft[role]?.trim());
    if (number) fields[role === 'left' ? 'containerLeft' : 'containerTaken'] = number;
  }
  return fields;
}

/** A job that brings its one box back, or sets it down again, has not taken it. */
export const roleLabel = (type: JobType, role: BoxRole, t: TFunction) =>
  t(`driverBoxes.roles.${role === 'left' || type === 'pickup' || type === 'exchange' ? role : 'used'}`);

export function boxFacts(type: JobType, { containerLeft, containerTaken }: Numbers, t: TFunction) {
  const facts: [label: string, number: string][] = [];
  if (containerTaken) facts.push([roleLabel(type, 'taken', t), containerTaken]);
  if (containerLeft) facts.push([roleLabel(type, 'left', t), containerLeft]);
  return facts;
}
