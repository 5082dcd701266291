import { SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** Labelled values for a read-only view. */
export function Facts({ columns = 2, children }: { columns?: number; children: ReactNode }) {
  return (
    <SimpleGrid component="dl" cols={{ base: Math.min(columns, 2), sm: columns }} verticalSpacing="sm" m={0}>
      {children}
    </SimpleGrid>
  );
}

/** Left out when it has no value. */
export function Fact({ label, wide, children }: { label: string; wide?: boolean; children: ReactNode }) {
  if (!children && children !== 0) return null;
  return (
    <div style={{ gridColumn: wide ? '1 / -1' : undefined }}>
      <Text component="dt" size="xs" c="dimmed">
        {label}
      </Text>
      <Text component="dd" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {children}
      </Text>
    </div>
  );
}
