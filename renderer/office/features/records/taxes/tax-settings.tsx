import { Alert, Button } from '@mantine/core';
import { IconInfoCircle, IconPlus, IconReceiptTax } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { EndTaxDialog } from './end-tax-dialog.tsx';
import { useTaxes, type Tax } from './queries.ts';
import { RateDialog, type RateTask } from './rate-dialog.tsx';
import { TaxCard } from './tax-card.tsx';

export default function TaxSettings() {
  const { t } = useTranslation();
  const taxes = useTaxes();
  // Not in the card, which goes with its typing when another desk removes the tax.
  const [task, setTask] = useState<RateTask | null>(null);
  const [ended, setEnded] = useState<Tax | null>(null);

  return (
    <>
      <Section
        title={t('taxes.title')}
        description={t('taxes.description')}
        actions={
          <Button leftSection={<IconPlus size={16} />} onClick={() => setTask({ kind: 'add' })}>
            {t('taxes.tasks.add')}
          </Button>
        }
      >
        <Alert role="note" color="blue" py="xs" icon={<IconInfoCircle />}>
          {t('taxes.yoursToConfirm')}
        </Alert>
      </Section>
      <QueryState
        query={taxes}
        empty={<EmptyState icon={IconReceiptTax} title={t('taxes.empty')} hint={t('taxes.emptyHint')} />}
      >
        {(all) => all.map((tax) => <TaxCard key={tax.id} tax={tax} onTask={setTask} onEnd={() => setEnded(tax)} />)}
      </QueryState>
      {task && <RateDialog task={task} onClose={() => setTask(null)} />}
      {ended && <EndTaxDialog tax={ended} onClose={() => setEnded(null)} />}
    </>
  );
}
