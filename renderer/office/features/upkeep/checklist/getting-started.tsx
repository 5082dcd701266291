import { Anchor, Button, Group, SimpleGrid } from '@mantine/core';
import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { checklistSteps, type ChecklistStep } from '#shared/schemas/upkeep/checklist.ts';
import { api } from '#common/api.ts';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';

// The steps belong to several live topics, and one is done on a phone while this page is open.
const LOOK_AGAIN_MS = 5000;

const pages: Record<ChecklistStep | 'invoices', string> = {
  company: '/settings/company',
  drivers: '/users?new=1',
  boxes: '/inventory',
  customers: '/customers?import=customers',
  phone: '/settings/phones',
  printer: '/settings/printer',
  backups: '/settings/backups?choose=1',
  invoices: '/settings/invoicing',
};

/** Only the desktop app knows of a printer that is plugged into this PC. */
async function loadChecklist() {
  const { isShown, done, areInvoicesSetUp } = await api.get('/api/checklist');
  const preferences = await window.desktop?.getPreferences();
  const printer = done.printer || Boolean(preferences?.printerName);
  const steps = areInvoicesSetUp === undefined ? checklistSteps : [...checklistSteps, 'invoices' as const];
  return { isShown, steps: [...steps], done: { ...done, printer, invoices: areInvoicesSetUp } };
}

export default function GettingStarted() {
  const { t } = useTranslation();
  const { data: checklist } = useQuery({
    queryKey: ['settings', 'checklist'],
    queryFn: loadChecklist,
    refetchInterval: ({ state }) => (state.data?.isShown ? LOOK_AGAIN_MS : false),
  });
  const hide = useAction({
    run: () => api.delete('/api/checklist'),
    refresh: ['settings'],
    failure: t('common.error'),
  });
  const steps = checklist?.steps ?? [];
  const doneCount = steps.filter((step) => checklist?.done[step]).length;
  if (!checklist?.isShown || doneCount === steps.length) return null;

  return (
    <Section
      title={t('checklist.title')}
      description={t('checklist.progress', { done: doneCount, total: steps.length })}
      actions={
        <Button size="xs" variant="default" onClick={() => hide.mutate()}>
          {t('checklist.hide')}
        </Button>
      }
    >
      <SimpleGrid component="ol" cols={{ base: 1, sm: 2, lg: 3 }} verticalSpacing="sm" m={0} p={0}>
        {steps.map((step) => {
          const isDone = checklist.done[step];
          const Mark = isDone ? IconCircleCheckFilled : IconCircleDashed;
          return (
            <Group key={step} component="li" gap="xs" wrap="nowrap" data-tone={isDone ? 'success' : 'neutral'}>
              <Mark
                role="img"
                aria-label={t(isDone ? 'checklist.done' : 'checklist.toDo')}
                size={20}
                color="var(--tone)"
              />
              <Anchor component={Link} to={pages[step]} flex={1} size="sm" fw={500} c={isDone ? 'dimmed' : undefined}>
                {t(`checklist.steps.${step}`)}
              </Anchor>
            </Group>
          );
        })}
      </SimpleGrid>
    </Section>
  );
}
