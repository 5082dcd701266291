import { Anchor, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Container } from '#shared/schemas/work/containers.ts';
import type { ContainerStatus } from '#shared/values/container-kinds.ts';
import { daysBetween, dayAt } from '#shared/values/dates.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { customerPath } from '#office/lib/customer-path.ts';
import { useSession } from '#office/lib/session.ts';
import { useToday } from '#office/lib/use-format.ts';

const tones = { yard: 'success', loaded: 'caution', 'on-site': 'info', repair: 'danger', retired: 'neutral' } as const;

export function BoxStatusBadge({ status }: { status: ContainerStatus }) {
  const { t } = useTranslation();
  return (
    <ToneBadge dot tone={tones[status]}>
      {t(`boxPage.statuses.${status}`)}
    </ToneBadge>
  );
}

export function CustomerAndSite({
  customerId,
  customer,
  address,
}: Pick<Container, 'customerId' | 'customer' | 'address'>) {
  if (customerId === null) return null;
  return (
    <div>
      <Anchor component={Link} to={customerPath(customerId)} size="sm" fw={500}>
        {customer}
      </Anchor>
      <Text size="xs" c="dimmed">
        {address}
      </Text>
    </div>
  );
}

/** Words for the company's days from an instant until another, or until today. */
export function useDaysFrom() {
  const { t } = useTranslation();
  const { timeZone } = useSession().company;
  const today = useToday();
  return (from: string, until?: string | null) => {
    const count = daysBetween(dayAt(from, timeZone), until ? dayAt(until, timeZone) : today);
    if (count > 0) return t('inventory.days', { count });
    return t(until ? 'boxPage.sameDay' : 'boxPage.today');
  };
}
