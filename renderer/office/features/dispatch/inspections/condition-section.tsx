import { Button, Group, Text } from '@mantine/core';
import { IconTool } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { TruckCondition } from '#shared/schemas/dispatch/inspections.ts';
import { Section } from '#office/components/pages/section.tsx';
import { useCan } from '#office/lib/session.ts';
import { DefectText, GroundedBadge, ReportedBy } from './badges.tsx';
import { CertifyDialog } from './certify-dialog.tsx';
import { foldRepeats } from './repeats.ts';
import { ReportLink } from './report-link.tsx';

/** What is still to be done about one truck's reports. */
export function ConditionSection({ condition, title }: { condition: TruckCondition; title: string }) {
  const { t } = useTranslation();
  const can = useCan();
  const [isCertifying, setIsCertifying] = useState(false);
  const { truckId, unitNumber, isGrounded, toReview } = condition;
  const defects = foldRepeats(condition.defects);

  const description = isGrounded && (
    <Group gap="xs">
      <GroundedBadge />
      {t('inspections.condition.untilCertified')}
    </Group>
  );
  const certify = defects.length > 0 && can('dispatch.write') && (
    <Button leftSection={<IconTool size={16} />} onClick={() => setIsCertifying(true)}>
      {t('inspections.certify.button')}
    </Button>
  );
  return (
    <Section title={title} description={description} actions={certify}>
      {truckId === null && <Text fw={600}>{t('inspections.condition.unlisted')}</Text>}
      {defects.map((defect) => (
        <Group key={defect.key} justify="space-between" gap={4}>
          <DefectText defect={defect} />
          <Text size="xs" c="dimmed">
            <ReportedBy defect={defect} /> · <ReportLink id={defect.reportId} />
          </Text>
        </Group>
      ))}
      {toReview.map((id) => (
        <Text key={id}>
          <ReportLink id={id} />: {t('inspections.condition.toReview')}
        </Text>
      ))}
      {isCertifying && (
        <CertifyDialog unitNumber={unitNumber} defects={defects} onClose={() => setIsCertifying(false)} />
      )}
    </Section>
  );
}
