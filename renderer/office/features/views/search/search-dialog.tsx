import { Anchor, Group, Loader, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId, useState, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { limits } from '#shared/limits.ts';
import { withQuery } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { confirmDiscard } from '#office/components/dialogs/confirm.tsx';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { boxPath } from '#office/lib/box-path.ts';
import { customerPath } from '#office/lib/customer-path.ts';
import { useCan } from '#office/lib/session.ts';
import { hasUnsavedTyping } from '#office/lib/unsaved-typing.ts';
import { useChangeParams } from '#office/lib/use-url-state.ts';
import { HitOption } from './hit-option.tsx';
import { dialogOf, toHits, type Hit } from './hits.ts';

const TYPING_PAUSE_MS = 120;
const noDialogs = { job: null, jobsOf: null, invoice: null, credit: null, payment: null };

const findHits = async (search: string) => toHits(await api.get('/api/search', { query: { search } }), search);

export function SearchDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const listId = useId();
  const changeParams = useChangeParams();
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [position, setPosition] = useState(0);
  const [search] = useDebouncedValue(typed.trim(), TYPING_PAUSE_MS);
  const query = useQuery({
    queryKey: ['jobs', 'search', search],
    queryFn: () => findHits(search),
    enabled: search !== '',
    placeholderData: keepPreviousData,
  });
  const hits = (search && query.data) || [];

  async function open(hit: Hit | undefined) {
    if (!hit) return;
    if (hit.kind === 'customer' || hit.kind === 'box') {
      onClose();
      await navigate((hit.kind === 'box' ? boxPath : customerPath)(hit.record.id));
      return;
    }
    // The hit takes the place of an open job or entry, which someone may be editing.
    const params = new URLSearchParams(window.location.search);
    const replacesDialog = Object.keys(noDialogs).some((name) => params.has(name));
    if (replacesDialog && hasUnsavedTyping() && !(await confirmDiscard())) return;
    onClose();
    changeParams({ ...noDialogs, [dialogOf(hit)]: String(hit.record.id) });
  }

  async function openChosen() {
    // A fast typist presses Enter while the list still shows the hits of fewer letters.
    const isCurrent = search === typed.trim() && query.isSuccess && !query.isPlaceholderData;
    const current = isCurrent ? hits : await findHits(typed.trim()).catch(() => []);
    await open(current[position]);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter') {
      // Otherwise the same key press would also click the button that gets the focus back.
      event.preventDefault();
      void openChosen();
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || hits.length === 0) return;
    event.preventDefault();
    const next = (position + step + hits.length) % hits.length;
    setPosition(next);
    document.getElementById(`${listId}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Dialog title={t('shell.search')} size={680} onClose={onClose}>
      <TextInput
        role="combobox"
        aria-label={t('shell.search')}
        aria-expanded={hits.length > 0}
        aria-controls={hits.length > 0 ? listId : undefined}
        aria-activedescendant={hits[position] && `${listId}-${position}`}
        placeholder={t('search.placeholder')}
        size="md"
        mb="xs"
        autoFocus
        data-autofocus
        autoComplete="off"
        maxLength={limits.nameLength}
        leftSection={query.isFetching ? <Loader size={16} /> : <IconSearch size={18} />}
        value={typed}
        onChange={(event) => {
          setTyped(event.currentTarget.value);
          setPosition(0);
        }}
        onKeyDown={onKeyDown}
      />
      {search ? (
        <QueryState query={query} empty={<Hint text={t('search.nothing')} />}>
          {() => (
            <div role="listbox" id={listId} aria-label={t('search.results')}>
              {hits.map((hit, index) => (
                <HitOption
                  key={`${hit.kind}-${hit.record.id}`}
                  id={`${listId}-${index}`}
                  hit={hit}
                  isSelected={index === position}
                  onOpen={() => open(hit)}
                />
              ))}
            </div>
          )}
        </QueryState>
      ) : (
        <Hint text={t('search.hint')} />
      )}
      {hits.length > 0 && <ListLinks hits={hits} search={search} onLeave={onClose} />}
    </Dialog>
  );
}

function Hint({ text }: { text: string }) {
  return (
    <Text role="status" c="dimmed" ta="center" py="lg">
      {text}
    </Text>
  );
}

const lists = [
  { kind: 'customer', path: '/customers' },
  { kind: 'job', path: '/jobs' },
] as const;

/** The dialog shows the best few hits; these lead to all of them. */
function ListLinks({ hits, search, onLeave }: { hits: Hit[]; search: string; onLeave: () => void }) {
  const { t } = useTranslation();
  const can = useCan();
  if (!can('dispatch.write')) return <HistoryLink hits={hits} onLeave={onLeave} />;

  return (
    <Group justify="flex-end" mt="xs">
      {lists
        .filter(({ kind }) => hits.some((hit) => hit.kind === kind))
        .map(({ kind, path }) => (
          <Anchor key={kind} component={Link} to={withQuery(path, { search })} size="sm" onClick={onLeave}>
            {t(`search.all.${kind}`)}
          </Anchor>
        ))}
    </Group>
  );
}

/** A role without the job list can still see all the jobs of the one customer that was found. */
function HistoryLink({ hits, onLeave }: { hits: Hit[]; onLeave: () => void }) {
  const { t } = useTranslation();
  const changeParams = useChangeParams();
  const [customer, another] = hits.filter((hit) => hit.kind === 'customer');
  if (!customer || another) return null;

  function open(id: number) {
    onLeave();
    changeParams({ jobsOf: String(id) });
  }
  return (
    <Group justify="flex-end" mt="xs">
      <Anchor component="button" type="button" size="sm" onClick={() => open(customer.record.id)}>
        {t('search.all.history', { name: customer.record.name })}
      </Anchor>
    </Group>
  );
}
