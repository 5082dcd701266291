import { TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';

type SearchInputProps = { label: string; value: string; onChange: (search: string) => void };

const TYPING_PAUSE_MS = 250;

export function SearchInput({ label, value, onChange }: SearchInputProps) {
  // Null when nothing waits to be reported, so that Back or a link can change the text.
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === value) setTyped(null);
  const report = useDebouncedCallback(onChange, TYPING_PAUSE_MS);

  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={16} />}
      maxLength={300}
      value={typed ?? value}
      // The list follows the typing, and a form around it must not be saved.
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      onChange={(event) => {
        setTyped(event.currentTarget.value);
        report(event.currentTarget.value);
      }}
    />
  );
}
