import { ActionIcon, Tooltip, type ActionIconProps } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';

type IconButtonProps = ActionIconProps & { label: string; icon: Icon } & ({ onClick: () => void } | { href: string });

/** An icon with a tooltip that is also its accessible name. With `href` it opens an outside page. */
export function IconButton({ label, icon: ButtonIcon, ...props }: IconButtonProps) {
  const icon = <ButtonIcon size={18} stroke={1.75} />;
  return (
    <Tooltip label={label}>
      {'href' in props ? (
        <ActionIcon component="a" target="_blank" rel="noreferrer" aria-label={label} {...props}>
          {icon}
        </ActionIcon>
      ) : (
        <ActionIcon aria-label={label} {...props}>
          {icon}
        </ActionIcon>
      )}
    </Tooltip>
  );
}
