// What the dialogs for merging customers and for merging sites both tell beforehand.
import { List, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { MergePreview } from '#shared/schemas/upkeep/merge.ts';
import { useSiteFacts } from './site-facts.ts';

/** Gives the POs and tax choices that give way to those of the sites that stay. */
export function useSiteLosses() {
  const factsOf = useSiteFacts();
  return ({ sites }: MergePreview) =>
    sites.flatMap(({ site, duplicate }) => {
      const [kept, dropped] = [factsOf(site), factsOf(duplicate)];
      return (['po', 'tax'] as const)
        .filter((fact) => kept[fact] && dropped[fact] && kept[fact] !== dropped[fact])
        .map((fact) => `${duplicate.address} · ${dropped[fact]}`);
    });
}

export function MergeTaxNotice({ preview: { jobsWithOtherTax: count } }: { preview: MergePreview }) {
  const { t } = useTranslation();
  if (count === 0) return null;
  return (
    <Text fw={600} mt="xs">
      {t('merge.taxChanges', { count })}
    </Text>
  );
}

export function MergeLines({ title, lines }: { title: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <>
      <Text fw={600} mt="xs">
        {title}
      </Text>
      <List size="sm" aria-label={title}>
        {lines.map((line, position) => (
          <List.Item key={position}>{line}</List.Item>
        ))}
      </List>
    </>
  );
}
