import { Text, TextInput, Tooltip } from '@mantine/core';
import { IconCheck, IconLock } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { tonsAsLbs } from '#shared/schemas/fields.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatTons } from '#shared/values/weight.ts';
import { api } from '#common/api.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { errorMessage } from '#office/lib/error-message.ts';
import { toast } from '#office/lib/toast.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { EditableValue } from './editable-value.tsx';

const tonnageInput = z.object({ weight: tonsAsLbs });

export function TonnageCell({ job }: { job: Job }) {
  const { t } = useTranslation();
  const [isEditing, setIsEditing] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const tonnage = job.weightLbs === null ? null : formatTons(job.weightLbs);

  function stopEditing() {
    flushSync(() => setIsEditing(false));
    button.current?.focus();
  }

  if (isEditing) return <TonnageEditor job={job} onDone={stopEditing} />;
  if (job.isLocked) {
    return (
      <Tooltip label={t('dumpCosts.tonnageLocked')}>
        <span>
          {tonnage}{' '}
          <IconLock size={14} color="var(--hd-text-muted)" role="img" aria-label={t('dumpCosts.tonnageLocked')} />
        </span>
      </Tooltip>
    );
  }
  return (
    <EditableValue ref={button} label={t('dumpCosts.editTonnage', { id: job.id })} onClick={() => setIsEditing(true)}>
      {tonnage ?? (
        <Text span c="orange">
          {t('dumpCosts.addWeight')}
        </Text>
      )}
    </EditableValue>
  );
}

/** Enter saves and Escape cancels. */
function TonnageEditor({ job, onDone }: { job: Job; onDone: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: tonnageInput,
    ...editing({ weight: job.weight }, ({ weight }) => ({ weight: String(weight ?? '') })),
    send: (body, { seen }) => api.put('/api/jobs/:id', { params: { id: job.id }, body, seen }),
    invalid: () => ({ title: t('dumpCosts.invalidTonnage'), message: t('dumpCosts.invalidTonnageHint') }),
    refresh: ['dumps'],
    success: { title: t('dumpCosts.tonnageUpdated'), message: t('dumpCosts.tonnageUpdatedHint') },
    failure: t('dumpCosts.updateFailed'),
    onSuccess: onDone,
    onError(error) {
      toast.error({
        title: t('dumpCosts.updateFailed'),
        message: `${t('dumpCosts.updateFailedHint')} ${errorMessage(error)}`,
      });
      return true;
    },
  });

  return (
    <form {...form.formProps}>
      <TextInput
        {...form.getInputProps('weight')}
        size="xs"
        w={104}
        ms="auto"
        styles={{ error: { whiteSpace: 'normal', textAlign: 'left' } }}
        aria-label={t('dumpCosts.tonnage')}
        inputMode="decimal"
        autoFocus
        // A phone's number pad has no Enter key.
        rightSection={<IconButton size="sm" label={t('common.save')} icon={IconCheck} onClick={form.submit} />}
        onFocus={(event) => event.currentTarget.select()}
        onKeyDown={(event) => event.key === 'Escape' && onDone()}
      />
    </form>
  );
}
