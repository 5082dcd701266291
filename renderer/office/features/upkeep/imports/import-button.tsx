import { Button } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportKind } from '#shared/schemas/upkeep/imports.ts';
import { useCan } from '#office/lib/session.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';

const ImportWizard = lazy(() => import('./wizard/import-wizard.tsx'));

/** `?import=customers` opens the wizard, so that other pages can link to it. */
export function ImportButton({ kind, label }: { kind: ImportKind; label?: string }) {
  const { t } = useTranslation();
  const [opened, setOpened] = useUrlState({ import: '' });
  if (!useCan()('admin.manage')) return null;
  return (
    <>
      <Button variant="default" leftSection={<IconUpload size={16} />} onClick={() => setOpened({ import: kind })}>
        {label ?? t('imports.button')}
      </Button>
      {opened.import === kind && (
        <Suspense>
          <ImportWizard kind={kind} onClose={() => setOpened({ import: null }, { replace: true })} />
        </Suspense>
      )}
    </>
  );
}
