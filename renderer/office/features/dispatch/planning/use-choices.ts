import { useLocalStorage } from '@mantine/hooks';
import { z } from 'zod';
import { useSession } from '#office/lib/session.ts';

const choicesSchema = z.object({
  shareEvenly: z.boolean(),
  keepBookedTimes: z.boolean(),
  /** The day that the next two were chosen for. */
  day: z.string(),
  /** By driver's id, where this user has said. */
  ticked: z.record(z.string(), z.boolean()),
  /** Null for the company's usual shift. */
  shiftMinutes: z.int().nullable(),
});
export type Choices = z.infer<typeof choicesSchema>;

const atFirst: Choices = { shareEvenly: true, keepBookedTimes: false, day: '', ticked: {}, shiftMinutes: null };

/** How this user likes to plan. The drivers and the shift are for that one day. */
export function useChoices(day: string) {
  const key = `planChoices.${useSession().user.id}`;
  // Another tab's choice must not start this one's plan again.
  const [stored, store] = useLocalStorage<unknown>({ key, getInitialValueInEffect: false, sync: false });
  const last = choicesSchema.safeParse(stored).data ?? atFirst;
  const choices = last.day === day ? last : { ...last, day, ticked: {}, shiftMinutes: null };
  return [choices, (changes: Partial<Choices>) => store({ ...choices, ...changes })] as const;
}
