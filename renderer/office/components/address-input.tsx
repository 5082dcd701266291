import { TextInput, type TextInputProps } from '@mantine/core';
import { IconMapPin } from '@tabler/icons-react';

type AddressInputProps = Omit<TextInputProps, 'value' | 'onChange'> & {
  value?: string;
  onChange: (address: string) => void;
};

export function AddressInput({ onChange, ...props }: AddressInputProps) {
  return (
    <TextInput
      autoComplete="off"
      leftSection={<IconMapPin size={16} />}
      onChange={(event) => onChange(event.currentTarget.value)}
      {...props}
    />
  );
}
