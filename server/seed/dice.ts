import { seededFractions } from '#shared/values/chance.ts';

/** A seeded source of chance, so that the same command makes the same company. */
export function createDice(seed: number) {
  const fraction = seededFractions(seed);
  const between = (min: number, max: number) => min + Math.floor(fraction() * (max - min + 1));
  const hex = (digits: number) =>
    between(0, 16 ** digits - 1)
      .toString(16)
      .padStart(digits, '0');

  function pick<Choice>(choices: readonly Choice[]) {
    const choice = choices[between(0, choices.length - 1)];
    if (choice === undefined) throw new Error('There is nothing to pick from');
    return choice;
  }

  return {
    between,
    pick,
    chance: (probability: number) => fraction() < probability,
    uuid: () => `${hex(8)}-${hex(4)}-4${hex(3)}-a${hex(3)}-${hex(6)}${hex(6)}`,
  };
}
export type Dice = ReturnType<typeof createDice>;
