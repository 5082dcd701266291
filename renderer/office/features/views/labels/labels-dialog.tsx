import { Button, NativeSelect, Radio, SimpleGrid, Stack, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { range } from 'es-toolkit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  labelSheetNames,
  labelSheets,
  labelsPerSheet,
  MAX_LABEL_COPIES,
  MAX_LABELS,
} from '#shared/values/label-sheets.ts';
import { apiUrl } from '#common/api-request.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { download } from '#office/lib/download.ts';
import { useAction } from '#office/lib/use-action.ts';

export function LabelsDialog({ containerIds, onClose }: { containerIds: number[]; onClose: () => void }) {
  const { t } = useTranslation();
  const [remembered, setSheet] = useLocalStorage({ key: 'labelSheet', getInitialValueInEffect: false });
  const sheet = labelSheetNames.find((name) => name === remembered) ?? '5164';
  const [copies, setCopies] = useState(1);
  const [skip, setSkip] = useState(0);
  const labelCount = containerIds.length * copies;
  const isTooMany = labelCount > MAX_LABELS;

  const save = useAction({
    run: () =>
      download(apiUrl('/api/container-labels.pdf', { query: { ids: containerIds.join(), sheet, copies, skip } })),
    failure: t('labels.failed'),
    onSuccess: onClose,
  });

  function chooseSheet(name: string) {
    setSheet(name);
    setSkip(0);
  }

  return (
    <Dialog title={t('labels.title', { count: containerIds.length })} size="md" onClose={onClose}>
      <Stack gap="md">
        <Radio.Group label={t('labels.sheet')} value={sheet} onChange={chooseSheet}>
          <Stack mt={6} gap="xs">
            {labelSheetNames.map((name) => (
              <Radio
                key={name}
                value={name}
                label={t(`labels.sizes.${name}`)}
                description={t('labels.avery', { name, weatherproof: labelSheets[name].weatherproof })}
              />
            ))}
          </Stack>
        </Radio.Group>
        <SimpleGrid cols={2}>
          <NativeSelect
            label={t('labels.copies')}
            data={range(1, MAX_LABEL_COPIES + 1).map(String)}
            value={copies}
            onChange={(event) => setCopies(Number(event.currentTarget.value))}
          />
          <NativeSelect
            label={t('labels.startAt')}
            data={range(1, labelsPerSheet(sheet) + 1).map(String)}
            value={skip + 1}
            onChange={(event) => setSkip(Number(event.currentTarget.value) - 1)}
          />
        </SimpleGrid>
        {isTooMany ? (
          <Text c="red">{t('labels.tooMany')}</Text>
        ) : (
          <Text>
            {t('labels.sheetCount', { count: Math.ceil((skip + labelCount) / labelsPerSheet(sheet)) })}{' '}
            {t('labels.actualSize')}
          </Text>
        )}
      </Stack>
      <DialogFooter>
        <Button variant="default" onClick={onClose}>
          {t('common.cancel')}
        </Button>
        <Button disabled={isTooMany} loading={save.isPending} onClick={() => save.mutate()}>
          {t('labels.save')}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
