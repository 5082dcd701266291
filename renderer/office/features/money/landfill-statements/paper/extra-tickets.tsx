import { Button, Group, SimpleGrid, TextInput } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { Section } from '#office/components/pages/section.tsx';
import type { Extra, Problems } from './paper-lines.ts';

type ExtraTicketsProps = {
  extras: Extra[];
  problems: Record<string, Problems | undefined>;
  onAdd: () => void;
  onChange: (extras: Extra[]) => void;
  /** Enter was pressed in a ticket. */
  onDone: () => void;
};

export function ExtraTickets({ extras, problems, onAdd, onChange, onDone }: ExtraTicketsProps) {
  const { t } = useTranslation();
  const inputProps = (extra: Extra, field: Exclude<keyof Extra, 'key'>) => ({
    autoComplete: 'off',
    value: extra[field],
    error: problems[`extra ${extra.key}`]?.[field],
    onChange: ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) =>
      onChange(extras.map((each) => (each === extra ? { ...extra, [field]: value } : each))),
    onKeyDown: ({ key }: { key: string }) => key === 'Enter' && onDone(),
  });

  return (
    <Section
      title={t('landfillStatements.paper.lacking')}
      actions={
        <Button size="xs" variant="default" onClick={onAdd}>
          {t('landfillStatements.paper.add')}
        </Button>
      }
    >
      {extras.map((extra) => (
        <Group key={extra.key} gap="xs" align="flex-end" wrap="nowrap">
          <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs" flex={1} maw={760}>
            <TextInput label={t('landfillStatements.ticket')} autoFocus {...inputProps(extra, 'ticketNumber')} />
            <TextInput label={t('landfillStatements.weight')} inputMode="decimal" {...inputProps(extra, 'weight')} />
            <TextInput label={t('landfillStatements.cost')} inputMode="decimal" {...inputProps(extra, 'amount')} />
            <TextInput
              label={t('landfillStatements.date')}
              type="date"
              max="2099-12-31"
              {...inputProps(extra, 'date')}
            />
          </SimpleGrid>
          <IconButton
            icon={IconTrash}
            label={t('landfillStatements.paper.remove')}
            onClick={() => onChange(extras.filter((each) => each !== extra))}
          />
        </Group>
      ))}
    </Section>
  );
}
