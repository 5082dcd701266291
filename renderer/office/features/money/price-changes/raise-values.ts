import type { RaisableTerm } from '#shared/rules/records/price-changes.ts';
import type { RaiseInput } from '#shared/schemas/money/price-changes.ts';

export const blankRaise = {
  by: 'percent' as 'percent' | 'amount',
  percent: '',
  amount: '',
  wholeDollars: false,
  terms: ['price'] as RaisableTerm[],
  whose: 'standard' as RaiseInput['whose'],
  sizes: [] as string[],
  material: '',
};
export type RaiseValues = typeof blankRaise;

export const raiseBody = ({ by, percent, amount, ...chosen }: RaiseValues) => ({
  ...chosen,
  ...(by === 'percent' ? { percent } : { amount }),
});
export type RaiseBody = ReturnType<typeof raiseBody>;
