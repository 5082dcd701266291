import { Button, Group, Text } from '@mantine/core';
import { IconTool } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { TruckCondition } from '#shared/schemas/dispatch/inspections.ts';
import { Section } from '#office/components/pages/section.tsx';
import { useCan } from '#office/lib/session.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { DefectText, GroundedBadge } from './badges.tsx';
import { CertifyDialog } from './certify-dialog.tsx';
import { ReportLink } from './report-link.tsx';

/** What is still to be done about one truck's reports. */
export function ConditionSection({ condition, title }: { condition: TruckCondition; title: string }) {
  const { t } = useTranslation();
  const can = useCan();
  const format = useFormat();
  const [isCertifying, setIsCertifying] = useState(false);
  const { truckId, isGrounded, toReview } = condition;
  const defects = condition.defects.toSorted((first, second) => Number(second.isUnsafe) - Number(first.isUnsafe));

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
        <Group key={`${defect.reportId} ${defect.part}`} justify="space-between" gap={4}>
          <DefectText defect={defect} />
          <Text size="xs" c="dimmed">
            {defect.driverName} · {format.instant(defect.reportedAt)} · <ReportLink id={defect.reportId} />
          </Text>
        </Group>
      ))}
      {toReview.map((id) => (
        <Text key={id}>
          <ReportLink id={id} />: {t('inspections.condition.toReview')}
        </Text>
      ))}
      {isCertifying && <CertifyDialog condition={{ ...condition, defects }} onClose={() => setIsCertifying(false)} />}
    </Section>
  );
}
