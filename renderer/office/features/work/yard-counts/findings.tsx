import { Anchor, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Finding } from '#shared/schemas/work/yard-counts.ts';
import type { FindingKind } from '#shared/values/yard-count-kinds.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { boxPath } from '#office/lib/box-path.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { CureButtons } from './cure-buttons.tsx';

type Props = { uuid: string; kind: FindingKind; findings: Finding[] };

export function Findings({ uuid, kind, findings }: Props) {
  const { t } = useTranslation();
  const format = useFormat();
  if (findings.length === 0) return null;
  const title = t(`driverBoxes.findings.${kind}`);
  const isListed = kind !== 'unknown';

  return (
    <Section title={`${title} (${findings.length})`} description={t(`yardCounts.hints.${kind}`)}>
      <DataTable
        label={title}
        rows={findings}
        rowKey={({ number }) => number}
        columns={[
          {
            header: t('yardCounts.number'),
            card: 'title',
            nowrap: true,
            cell: ({ number, box }) =>
              box ? (
                <Anchor component={Link} to={boxPath(box.id)} inherit fw={600}>
                  {number}
                </Anchor>
              ) : (
                <b>{number}</b>
              ),
          },
          isListed && { header: t('inventory.size'), nowrap: true, cell: ({ size }) => size },
          isListed && {
            header: t('yardCounts.listed'),
            cell: ({ box }) =>
              box &&
              (box.status === 'on-site'
                ? [box.customer, box.address].join(' · ')
                : t(`yardCounts.places.${box.status}`)),
          },
          isListed && {
            header: t('yardCounts.movedAt'),
            nowrap: true,
            cell: ({ box }) => (box?.movedAt ? format.instant(box.movedAt) : t('yardCounts.never')),
          },
          {
            header: t('yardCounts.cure'),
            card: 'footer',
            align: 'right',
            cell: (finding) =>
              finding.isSettled ? (
                <Text c="dimmed" inherit>
                  {t('yardCounts.settled')}
                </Text>
              ) : (
                <CureButtons uuid={uuid} finding={finding} />
              ),
          },
        ]}
      />
    </Section>
  );
}
