import { Group, Text } from '@mantine/core';
import iconUrl from '../../../../build/icons/icon.svg';

export function Brand({ size = 30 }: { size?: number }) {
  return (
    <Group gap={10} wrap="nowrap">
      <img src={iconUrl} alt="" width={size} height={size} />
      <Text span fz={size * 0.6} fw={700} lts="-0.02em">
        Hauldesk
      </Text>
    </Group>
  );
}
