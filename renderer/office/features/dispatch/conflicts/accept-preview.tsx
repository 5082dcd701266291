import { Paper, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { AcceptEffects, Conflict } from '#shared/schemas/dispatch/conflicts.ts';
import { ChangeList } from '#office/features/work/jobs/index.ts';

export function AcceptPreview({ conflict, effects }: { conflict: Conflict; effects: AcceptEffects }) {
  const { t } = useTranslation();
  const { changes, dumpSite, followUp, photosAdded, isRestored, completionStands } = effects;
  const replaced = !completionStands && conflict.reports.some(({ outcome }) => outcome) && conflict.jobReport;
  // The changes name the dump only once the load has a weight or a rate.
  const isDumpListed = changes.some(({ field }) => field === 'dumpFacility');
  const blank = t('jobs.timeline.blank');
  const sentences = [
    isRestored && t('conflicts.preview.restored'),
    completionStands && t('conflicts.preview.completionStands'),
    replaced && t('conflicts.preview.replaces', { name: replaced.authorName ?? t('conflicts.reports.office') }),
    followUp && t(`conflicts.preview.followUp.${followUp.effect}`, { id: followUp.jobId }),
    dumpSite &&
      !isDumpListed &&
      t('conflicts.preview.dumpSite', { before: dumpSite.before ?? blank, after: dumpSite.after ?? blank }),
    photosAdded > 0 && t('conflicts.preview.photos', { count: photosAdded }),
  ].filter((sentence) => typeof sentence === 'string');

  return (
    <Paper withBorder p="xs" role="group" aria-label={t('conflicts.preview.title')}>
      <Text fw={600}>{t('conflicts.preview.title')}</Text>
      {sentences.map((sentence) => (
        <Text key={sentence}>{sentence}</Text>
      ))}
      <ChangeList changes={changes} />
      {sentences.length + changes.length === 0 && <Text>{t('conflicts.preview.nothing')}</Text>}
    </Paper>
  );
}
