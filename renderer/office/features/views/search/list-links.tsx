import { Anchor, Group } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { withQuery } from '#common/api-request.ts';
import { useCan } from '#office/lib/session.ts';
import type { Hit } from './hits.ts';

const lists = [
  { kind: 'customer', path: '/customers' },
  { kind: 'job', path: '/jobs' },
] as const;

/** The dialog shows the best few hits; these lead to all of them. */
export function ListLinks({ hits, search, onLeave }: { hits: Hit[]; search: string; onLeave: () => void }) {
  const { t } = useTranslation();
  const can = useCan();
  if (!can('dispatch.write')) return null;

  return (
    <Group justify="flex-end" mt="xs">
      {lists
        .filter(({ kind }) => hits.some((hit) => hit.kind === kind))
        .map(({ kind, path }) => (
          <Anchor key={kind} component={Link} to={withQuery(path, { search })} size="sm" onClick={onLeave}>
            {t(`search.all.${kind}`)}
          </Anchor>
        ))}
    </Group>
  );
}
