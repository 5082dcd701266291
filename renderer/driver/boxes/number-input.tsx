import { useMemo, type ComponentProps } from 'react';
import { MAX_NUMBER_LENGTH } from '#shared/values/container-kinds.ts';
import { Field } from '../parts/fields.tsx';
import { boxList } from '../state/box-list.ts';

/** `2007` finds `20-07`, so a company whose numbers have no letters gets the keypad with the big keys. */
export function NumberInput(props: ComponentProps<typeof Field>) {
  const { list } = boxList.useState();
  const isAllDigits = useMemo(() => list?.boxes.every(({ number }) => !/\p{L}/u.test(number)), [list]);
  return (
    <Field
      inputMode={isAllDigits ? 'numeric' : 'text'}
      autoCapitalize="characters"
      autoCorrect="off"
      spellCheck={false}
      maxLength={MAX_NUMBER_LENGTH}
      {...props}
    />
  );
}
