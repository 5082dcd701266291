import { useTranslation } from 'react-i18next';
import { dryRunReasons } from '#shared/values/job-kinds.ts';
import type { Stop } from '../outbox/stops.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Choice, NotesField } from '../parts/fields.tsx';
import { PhotoCapture, photosFor } from '../parts/photo-capture.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { useFormat } from '../parts/use-format.ts';
import { reportDryRun } from '../state/finish.ts';
import { useProgress } from '../workflow/use-progress.ts';

export function DryRunScreen({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const { progress, update } = useProgress(stop);
  const { reason, notes } = progress.dryRun;

  async function send() {
    if (reason) await reportDryRun(stop, { reason, notes: notes.trim() });
  }

  const footer = (
    <ActionButton disabled={!reason || photosFor(stop, 'dry-run').length === 0} onPress={send}>
      {t('driver.dryRun.submit')}
    </ActionButton>
  );
  return (
    <Sheet title={t('driver.dryRun.title', { id: stop.id })} subtitle={useFormat().place(stop)} footer={footer}>
      <p>{t('driver.dryRun.hint')}</p>
      <Choice
        label={t('driver.dryRun.reason')}
        columns={2}
        options={dryRunReasons.map((value) => ({ value, label: t(`common.dryRunReasons.${value}`) }))}
        value={reason}
        onChange={(chosen) => update({ dryRun: { reason: chosen, notes } })}
      />
      <PhotoCapture stop={stop} step="dry-run" />
      <NotesField
        label={t('driver.work.notes')}
        value={notes}
        onChange={(typed) => update({ dryRun: { reason, notes: typed } })}
      />
    </Sheet>
  );
}
