import { TextInput, type TextInputProps } from '@mantine/core';
import { formatPhone, maskPhone, phoneDigits } from '#shared/values/phone.ts';

type PhoneInputProps = Omit<TextInputProps, 'onChange'> & {
  onChange: (phone: string) => void;
  /** Takes nothing but ten digits, as a sign-in number must be. Otherwise an extension is kept. */
  strict?: boolean;
};

export function PhoneInput({ onChange, onBlur, strict, ...props }: PhoneInputProps) {
  function tidy(input: HTMLInputElement) {
    // Reformatting would throw the caret to the end while a digit in the middle is being fixed.
    if (input.selectionStart !== input.value.length && phoneDigits(input.value).length <= 10) return input.value;
    // A space after the number is where an extension starts.
    const isPlainNumber = /^[\d\s().-]*[\d()-]$/.test(input.value) && phoneDigits(input.value).length <= 10;
    return strict || isPlainNumber ? maskPhone(input.value) : input.value;
  }

  return (
    <TextInput
      type="tel"
      autoComplete="off"
      placeholder="(555) 123-4567"
      {...props}
      onChange={(event) => onChange(tidy(event.currentTarget))}
      onBlur={(event) => {
        const { value } = event.currentTarget;
        if (formatPhone(value) !== value) onChange(formatPhone(value));
        onBlur?.(event);
      }}
    />
  );
}
