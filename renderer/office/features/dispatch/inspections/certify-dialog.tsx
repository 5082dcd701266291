import { Button, Group, Input, SegmentedControl, Stack, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { certificationInput, type TruckCondition } from '#shared/schemas/dispatch/inspections.ts';
import { repairOutcomes } from '#shared/values/inspection-parts.ts';
import { api } from '#common/api.ts';
import { SignaturePad } from '#common/signature-pad.tsx';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useSession } from '#office/lib/session.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { DefectText } from './badges.tsx';

const keyOf = ({ reportId, part }: TruckCondition['defects'][number]) => `${reportId} ${part}`;

export function CertifyDialog({ condition, onClose }: { condition: TruckCondition; onClose: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { user } = useSession();
  // Nothing is chosen at first, so a defect that arrives while this is open is not signed for unseen.
  const noOutcomes: Record<string, string> = {};
  const form = useApiForm({
    initialValues: { outcomes: noOutcomes, note: '', name: user.name, signature: '' },
    schema: certificationInput,
    toBody: ({ outcomes, ...signed }) => ({
      ...signed,
      defects: condition.defects.flatMap((defect) => {
        const outcome = repairOutcomes.find((each) => each === outcomes[keyOf(defect)]);
        return outcome ? [{ reportId: defect.reportId, part: defect.part, outcome }] : [];
      }),
    }),
    send: (body, request) => api.post('/api/inspection-certifications', { body, ...request }),
    refresh: ['trucks'],
    success: { title: t('inspections.certify.done') },
    failure: t('inspections.certify.failed'),
    onSuccess: onClose,
  });
  const { outcomes, signature } = form.values;
  const choices = [
    { value: 'open', label: t('inspections.certify.leaveOpen') },
    ...repairOutcomes.map((value) => ({ value, label: t(`driverInspection.decisions.${value}`) })),
  ];

  function choose(defects: TruckCondition['defects'], outcome: string) {
    const chosen = Object.fromEntries(defects.map((defect) => [keyOf(defect), outcome]));
    form.setFieldValue('outcomes', { ...outcomes, ...chosen });
    form.clearFieldError('defects');
  }

  return (
    <FormDialog
      title={t('inspections.certify.title', { number: condition.unitNumber })}
      size="xl"
      form={form}
      submitLabel={t('inspections.certify.submit')}
      onClose={onClose}
    >
      {condition.defects.map((defect) => (
        <Group key={keyOf(defect)} justify="space-between" gap="xs">
          <Stack gap={0} flex="1 1 16rem">
            <DefectText defect={defect} />
            <Text size="xs" c="dimmed">
              {defect.driverName} · {format.instant(defect.reportedAt)}
            </Text>
          </Stack>
          <SegmentedControl
            aria-label={`${t(`driverInspection.parts.${defect.part}`)}, ${t('inspections.number', { id: defect.reportId })}`}
            size="xs"
            data={choices}
            value={outcomes[keyOf(defect)] ?? 'open'}
            onChange={(outcome) => choose([defect], outcome)}
          />
        </Group>
      ))}
      {condition.defects.length > 2 && (
        <Button size="xs" variant="default" ml="auto" onClick={() => choose(condition.defects, 'repaired')}>
          {t('inspections.certify.allRepaired')}
        </Button>
      )}
      {form.errors.defects && <Input.Error role="alert">{form.errors.defects}</Input.Error>}
      <Group align="flex-start" mt="xs">
        <Stack gap="sm" flex="1 1 16rem">
          <TextInput label={t('inspections.certify.note')} withAsterisk {...form.getInputProps('note')} />
          <TextInput label={t('inspections.certify.name')} withAsterisk {...form.getInputProps('name')} />
        </Stack>
        <Stack gap={4} flex="1 1 16rem">
          <SignaturePad
            label={t('inspections.certify.signature')}
            value={signature}
            onChange={(drawn) => form.setFieldValue('signature', drawn)}
          />
          {form.errors.signature && <Input.Error role="alert">{t('driverInspection.form.sign')}</Input.Error>}
        </Stack>
      </Group>
    </FormDialog>
  );
}
