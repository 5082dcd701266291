import { Text } from '@mantine/core';
import type { Deployment } from '#shared/schemas/work/inventory.ts';

export function BoxSummary({ box }: { box: Deployment }) {
  return (
    <div>
      <Text fw={600}>{box.customer}</Text>
      <Text c="dimmed">{[box.containerNumber, box.size, box.material, box.address].filter(Boolean).join(' · ')}</Text>
    </div>
  );
}
