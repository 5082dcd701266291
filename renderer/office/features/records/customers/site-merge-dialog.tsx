import { Alert, Button, Group, Select, Stack } from '@mantine/core';
import { IconAlertTriangle, IconArrowsUpDown } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Site } from '#shared/schemas/records/customers.ts';
import { api } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { siteDetails } from './site-card.tsx';

export type SitePair = { kept?: Site; duplicate?: Site };

type SiteMergeDialogProps = { customerId: number; suggested: SitePair; onClose: () => void };

export function SiteMergeDialog({ customerId, suggested, onClose }: SiteMergeDialogProps) {
  const { t } = useTranslation();
  const [{ kept, duplicate }, setPair] = useState(suggested);
  const merge = useAction({
    run: (pair: Required<SitePair>) =>
      api.post('/api/customers/:id/sites/:siteId/merge', {
        params: { id: customerId, siteId: pair.kept.id },
        body: { duplicateId: pair.duplicate.id },
      }),
    refresh: ['customers'],
    success: { title: t('merge.sites.done') },
    failure: t('merge.sites.failed'),
    onSuccess: onClose,
  });

  return (
    <Dialog title={t('merge.sites.title')} onClose={onClose}>
      <Stack gap="sm">
        <SiteSelect
          customerId={customerId}
          label={t('merge.sites.keep')}
          value={kept}
          except={duplicate}
          onChange={(chosen) => setPair({ kept: chosen, duplicate })}
        />
        <SiteSelect
          customerId={customerId}
          label={t('merge.remove')}
          value={duplicate}
          except={kept}
          onChange={(chosen) => setPair({ kept, duplicate: chosen })}
        />
        <Group>
          <Button
            size="xs"
            variant="default"
            leftSection={<IconArrowsUpDown size={16} />}
            onClick={() => setPair({ kept: duplicate, duplicate: kept })}
          >
            {t('merge.sites.swap')}
          </Button>
        </Group>
        {kept && duplicate && (
          <Alert role="note" color="yellow" icon={<IconAlertTriangle />}>
            {t('merge.sites.explain', { kept: kept.address, duplicate: duplicate.address })}
            <Slot name="sites.merge" kept={kept} duplicate={duplicate} />
          </Alert>
        )}
      </Stack>
      <DialogFooter>
        <Button variant="default" onClick={onClose}>
          {t('common.cancel')}
        </Button>
        <Button
          disabled={!kept || !duplicate}
          loading={merge.isPending}
          onClick={() => kept && duplicate && merge.mutate({ kept, duplicate })}
        >
          {t('merge.sites.title')}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}

const OFFERED_SITES = 8;

type SiteSelectProps = {
  customerId: number;
  label: string;
  value?: Site;
  except?: Site;
  onChange: (site: Site | undefined) => void;
};

function SiteSelect({ customerId, label, value, except, onChange }: SiteSelectProps) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  // The box shows the chosen address, which is no search.
  const search = typed === value?.address ? '' : typed;
  const { data: found = [] } = useQuery({
    queryKey: ['customers', customerId, 'sites-to-merge', search],
    queryFn: ({ signal }) =>
      api.get('/api/customers/:id/sites', {
        params: { id: customerId },
        query: { search, limit: OFFERED_SITES },
        signal,
      }),
    placeholderData: keepPreviousData,
  });
  const offered = new Map([...found, ...(value ? [value] : [])].map((site) => [String(site.id), site]));
  offered.delete(String(except?.id));

  return (
    <Select
      searchable
      label={label}
      description={value && siteDetails(value)}
      inputWrapperOrder={['label', 'input', 'description']}
      placeholder={t('merge.sites.search')}
      data={[...offered].map(([id, { address }]) => ({ value: id, label: address }))}
      // The server has searched already, in names and contacts too.
      filter={({ options }) => options}
      value={value ? String(value.id) : null}
      onChange={(id) => onChange(offered.get(id ?? ''))}
      onSearchChange={setTyped}
    />
  );
}
