import { Alert, Button, NativeSelect, SimpleGrid, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits.ts';
import { languages, type Language } from '#shared/texts.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { PeriodInputs, type Days } from '#office/components/forms/period-inputs.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { download } from '#office/lib/download.ts';
import { useAction } from '#office/lib/use-action.ts';

type Props = { site: { id: number; address: string | null }; jobId?: number; onClose: () => void };

export function ClaimDialog({ site, jobId, onClose }: Props) {
  const { t, i18n } = useTranslation();
  const [typed, setTyped] = useState<Days>();
  const [lang, setLang] = useState<Language>(i18n.language === 'es' ? 'es' : 'en');
  const request = { params: { id: site.id }, query: { jobId, ...typed } };
  const summary = useQuery({
    queryKey: ['jobs', 'claim', request],
    queryFn: ({ signal }) => api.get('/api/sites/:id/claim', { ...request, signal }),
    placeholderData: keepPreviousData,
  });
  const save = useAction({
    run: () => download(apiUrl('/api/sites/:id/claim.pdf', { ...request, query: { ...request.query, lang } })),
    failure: t('proof.claim.failed'),
  });

  return (
    <Dialog title={t('proof.claim.open')} onClose={onClose}>
      <Stack gap="sm">
        <div>
          <Text fw={600}>{site.address}</Text>
          <Text c="dimmed">{t('proof.claim.hint')}</Text>
        </div>
        <QueryState query={summary}>
          {({ from, to, counts }) => (
            <>
              <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
                <PeriodInputs days={typed ?? { from: from ?? '', to: to ?? '' }} onChange={setTyped} />
              </SimpleGrid>
              {counts ? (
                <Text role="status">
                  {counts.visits ? t('proof.claim.counts', counts) : t('proof.problems.nothing')}
                </Text>
              ) : (
                <Alert color="orange">{t('proof.problems.tooLong', { limit: limits.claimEntries })}</Alert>
              )}
            </>
          )}
        </QueryState>
        <NativeSelect
          label={t('proof.claim.language')}
          data={languages.map((value) => ({ value, label: t('driverProof.thisLanguage', { lng: value }) }))}
          value={lang}
          onChange={({ target }) => setLang(target.value === 'es' ? 'es' : 'en')}
        />
      </Stack>
      <DialogFooter>
        <Button variant="default" onClick={onClose}>
          {t('common.close')}
        </Button>
        <Button loading={save.isPending} disabled={!summary.data?.counts?.visits} onClick={() => save.mutate()}>
          {t('proof.claim.download')}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
