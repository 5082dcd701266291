import { Button, Group, Input, SegmentedControl, Stack, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { certificationInput } from '#shared/schemas/dispatch/inspections.ts';
import { repairOutcomes } from '#shared/values/inspection-parts.ts';
import { api } from '#common/api.ts';
import { SignaturePad } from '#common/signature-pad.tsx';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useSession } from '#office/lib/session.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { DefectText, ReportedBy } from './badges.tsx';
import type { RepeatedDefect } from './repeats.ts';

type Props = { unitNumber: string; defects: RepeatedDefect[]; onClose: () => void };

export function CertifyDialog({ unitNumber, defects, onClose }: Props) {
  const { t } = useTranslation();
  const { user } = useSession();
  // Nothing is chosen at first, so a defect that arrives while this is open is not signed for unseen.
  const noOutcomes: Record<string, string> = {};
  const form = useApiForm({
    initialValues: { outcomes: noOutcomes, note: '', name: user.name, signature: '' },
    schema: certificationInput,
    toBody: ({ outcomes, ...signed }) => ({
      ...signed,
      defects: defects.flatMap(({ key, part, reportIds }) => {
        const outcome = repairOutcomes.find((each) => each === outcomes[key]);
        return outcome ? reportIds.map((reportId) => ({ reportId, part, outcome })) : [];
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

  function choose(those: RepeatedDefect[], outcome: string) {
    const chosen = Object.fromEntries(those.map(({ key }) => [key, outcome]));
    form.setFieldValue('outcomes', { ...outcomes, ...chosen });
    form.clearFieldError('defects');
  }

  return (
    <FormDialog
      title={t('inspections.certify.title', { number: unitNumber })}
      size="xl"
      form={form}
      submitLabel={t('inspections.certify.submit')}
      onClose={onClose}
    >
      {defects.map((defect) => (
        <Group key={defect.key} justify="space-between" gap="xs">
          <Stack gap={0} flex="1 1 16rem">
            <DefectText defect={defect} />
            <Text size="xs" c="dimmed">
              <ReportedBy defect={defect} />
            </Text>
          </Stack>
          <SegmentedControl
            aria-label={`${t(`driverInspection.parts.${defect.part}`)}, ${t('inspections.number', { id: defect.reportId })}`}
            size="xs"
            data={choices}
            value={outcomes[defect.key] ?? 'open'}
            onChange={(outcome) => choose([defect], outcome)}
          />
        </Group>
      ))}
      {defects.length > 2 && (
        <Button size="xs" variant="default" ml="auto" onClick={() => choose(defects, 'repaired')}>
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
