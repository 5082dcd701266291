import { Button } from '@mantine/core';
import { IconReceiptTax } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api } from '#common/api.ts';

export default function ReportLink() {
  const { t } = useTranslation();
  const { data } = useQuery({
    queryKey: ['billing', 'sales-tax-use'],
    queryFn: () => api.get('/api/reports/sales-tax/use'),
  });
  if (!data?.isInUse) return null;
  return (
    <Button component={Link} to="/reports/sales-tax" variant="default" leftSection={<IconReceiptTax size={16} />}>
      {t('salesTax.title')}
    </Button>
  );
}
