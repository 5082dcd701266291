import { Alert, Button, Group } from '@mantine/core';
import { Link, useMatch } from 'react-router';

type PageBannerProps = { page: string; message: string; linkLabel: string };

/** Leads to the page where something waits, from every page but that one. */
export function PageBanner({ page, message, linkLabel }: PageBannerProps) {
  if (useMatch(page)) return null;
  return (
    <Alert color="yellow" py={6}>
      <Group justify="space-between" gap="xs" wrap="nowrap">
        {message}
        <Button component={Link} to={page} size="xs" variant="default" flex="none">
          {linkLabel}
        </Button>
      </Group>
    </Alert>
  );
}
