import { Alert, Button, Group } from '@mantine/core';
import { IconRoute } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { dayOf } from '#shared/values/dates.ts';
import { useSession } from '#office/lib/session.ts';
import { useToday } from '#office/lib/use-format.ts';

/** Leads from a job that has no driver to its best places. They are on the board, which can undo the choice. */
export default function JobOffer({ job }: { job: Job }) {
  const { t } = useTranslation();
  const today = useToday();
  const { hasYard } = useSession().company;
  if (!hasYard || job.status !== 'scheduled' || job.assignedDriverId !== null) return null;
  const day = dayOf(job.scheduledDate);

  return (
    <Alert role="note" color="blue" p="xs">
      <Group justify="space-between" gap="xs">
        {t('planning.places.noDriver')}
        <Button
          component={Link}
          to={`/board?date=${day < today ? today : day}&place=${job.id}`}
          size="compact-sm"
          leftSection={<IconRoute size={16} />}
        >
          {t('planning.places.find')}
        </Button>
      </Group>
    </Alert>
  );
}
