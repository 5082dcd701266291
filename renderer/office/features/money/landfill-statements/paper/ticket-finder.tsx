import { TextInput } from '@mantine/core';
import { useState, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { ticketKey } from '#shared/rules/money/ticket-numbers.ts';
import type { ShownLoad } from '#shared/schemas/money/landfill-statements.ts';
import { figuresText } from '../parts/words.ts';

type TicketFinderProps = {
  ref: Ref<HTMLInputElement>;
  loads: ShownLoad[];
  onFound: (loads: ShownLoad[]) => void;
  onLacking: (ticketNumber: string) => void;
  /** The down arrow goes to the load that was last found, or to the first. */
  onLeave: () => void;
};

/** Their paper is seldom in the order of our list. */
export function TicketFinder({ ref, loads, onFound, onLacking, onLeave }: TicketFinderProps) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const [outcome, setOutcome] = useState('');

  function find() {
    const key = ticketKey(typed);
    if (key === null) return;
    const ending = loads.filter(({ ticketNumber }) => ticketKey(ticketNumber)?.endsWith(key));
    const exact = ending.filter(({ ticketNumber }) => ticketKey(ticketNumber) === key);
    const found = exact.length > 0 ? exact : ending;
    if (new Set(found.map(({ ticketNumber }) => ticketKey(ticketNumber))).size > 1) {
      return setOutcome(t('landfillStatements.paper.several'));
    }
    setTyped('');
    if (found.length === 0) {
      setOutcome(t('landfillStatements.paper.notFound'));
      return onLacking(typed.trim());
    }
    setOutcome(t('landfillStatements.paper.found', { load: found.map((load) => figuresText(t, load)).join('; ') }));
    onFound(found);
  }

  return (
    <TextInput
      ref={ref}
      autoFocus
      autoComplete="off"
      label={t('landfillStatements.paper.find')}
      description={<span role="status">{outcome || '\u00a0'}</span>}
      inputWrapperOrder={['label', 'input', 'description']}
      styles={{ wrapper: { maxWidth: 300 } }}
      value={typed}
      onChange={(event) => setTyped(event.currentTarget.value)}
      onKeyDown={(event) => {
        if (event.key === 'Enter') find();
        if (event.key !== 'ArrowDown') return;
        event.preventDefault();
        onLeave();
      }}
    />
  );
}
