import { Anchor } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useOpenReport } from './use-open-report.ts';

export function ReportLink({ id }: { id: number }) {
  const { t } = useTranslation();
  const [, open] = useOpenReport();
  return (
    <Anchor component="button" type="button" inherit fw={600} onClick={() => open(id)}>
      {t('inspections.number', { id })}
    </Anchor>
  );
}
