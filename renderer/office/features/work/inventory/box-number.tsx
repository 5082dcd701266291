import { Anchor } from '@mantine/core';
import { Link } from 'react-router';
import type { Deployment } from '#shared/schemas/work/inventory.ts';
import { boxPath } from '#office/lib/box-path.ts';

/** The painted number of a box on site, where it is known, as a link to its page. */
export function BoxNumber({ box: { containerId, containerNumber } }: { box: Deployment }) {
  if (containerId === undefined) return null;
  return (
    <Anchor component={Link} to={boxPath(containerId)} size="sm" fw={650}>
      {containerNumber}
    </Anchor>
  );
}
