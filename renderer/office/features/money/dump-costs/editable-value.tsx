import { UnstyledButton } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactNode, Ref } from 'react';
import classes from './editable-value.module.css';

type EditableValueProps = { label: string; onClick: () => void; children: ReactNode; ref?: Ref<HTMLButtonElement> };

/** A figure in a table that can be clicked to change it. */
export function EditableValue({ label, children, ...button }: EditableValueProps) {
  return (
    <UnstyledButton className={classes.value} {...button}>
      {children}
      <IconPencil size={14} role="img" aria-label={label} />
    </UnstyledButton>
  );
}
