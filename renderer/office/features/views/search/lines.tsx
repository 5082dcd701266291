import { Text } from '@mantine/core';
import classes from './hit-option.module.css';

export function Lines({ title, details }: { title: string; details: (string | null | undefined)[] }) {
  return (
    <div className={classes.lines}>
      <Text fw={600}>{title}</Text>
      <Text size="xs" c="dimmed">
        {details.filter(Boolean).join(' · ')}
      </Text>
    </div>
  );
}
