import { Button, Group } from '@mantine/core';
import { useTranslation } from 'react-i18next';

/** The last row of a form that stands on a page. One in a dialog has `FormDialog`'s buttons. */
export function SaveButton({ form }: { form: { isPending: boolean } }) {
  const { t } = useTranslation();
  return (
    <Group justify="flex-end">
      <Button type="submit" loading={form.isPending}>
        {t('common.saveChanges')}
      </Button>
    </Group>
  );
}
