import { Box, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { readableNotes } from '#shared/rules/work/job-notes.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';

const kinds = [
  { field: 'driverNotes', tone: 'info', namesDriver: true },
  { field: 'completionNotes', tone: 'success', namesDriver: true },
  { field: 'officeNotes', tone: 'warning', namesDriver: false },
  { field: 'notes', tone: 'neutral', namesDriver: false },
  { field: 'reconciliationNotes', tone: 'exchange', namesDriver: false },
] as const;

export function NoteBlocks({ job, lineClamp }: { job: Job; lineClamp?: number }) {
  const { t } = useTranslation();
  return kinds.map(
    ({ field, tone, namesDriver }) =>
      job[field] && (
        <Box key={field} data-tone={tone} bg="var(--tone-soft)" px="sm" py={6} bdrs="md">
          <Text size="xs" fw={600} c="var(--tone)">
            {t(`notes.kinds.${field}`)}
            {namesDriver && job.driverName && ` (${job.driverName})`}
          </Text>
          <Text lineClamp={lineClamp} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {field === 'notes' ? readableNotes(job.notes, t) : job[field]}
          </Text>
        </Box>
      ),
  );
}
