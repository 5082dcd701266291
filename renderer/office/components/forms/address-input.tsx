import { Combobox, Group, Loader, Text, TextInput, useCombobox, type TextInputProps } from '@mantine/core';
import { IconAlertTriangle, IconCircleCheck, IconMapPin } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Prediction } from '#shared/schemas/records/addresses.ts';
import { ToneBadge } from '../display/badges.tsx';
import classes from './address-input.module.css';
import { useAddressField } from './use-address-field.ts';

type AddressInputProps = Omit<TextInputProps, 'value' | 'onChange'> & {
  value?: string;
  onChange: (address: string) => void;
};

const stateIcons = {
  idle: null,
  verifying: <Loader size={14} />,
  verified: <IconCircleCheck size={18} color="var(--hd-green)" />,
  unverified: <IconAlertTriangle size={16} color="var(--hd-amber)" />,
};

/** The wording that each provider's terms ask for, so it is not translated. */
const credits: Partial<Record<Prediction['source'], string>> = {
  photon: '© OpenStreetMap contributors',
  google: 'Google Maps',
};

/** Suggests, and never insists: whatever is typed can be saved. */
export function AddressInput({ value = '', onChange, onBlur, ...props }: AddressInputProps) {
  const { t } = useTranslation();
  const { state, predictions, type, choose } = useAddressField(value, onChange);
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  // One of our own addresses, typed in full, leaves nothing to offer.
  const offered = predictions.filter(({ source, description }) => credits[source] || description !== value);
  const isOpen = combobox.dropdownOpened && offered.length > 0;
  const credit = offered.map(({ source }) => credits[source]).find(Boolean);

  function submitOption(placeId: string) {
    const chosen = offered.find(({ place_id }) => place_id === placeId);
    if (chosen) choose(chosen);
    combobox.closeDropdown();
  }

  return (
    // Closed while it is empty, or Escape would be spent on a list that nobody sees.
    <Combobox
      store={{ ...combobox, dropdownOpened: isOpen }}
      onOptionSubmit={submitOption}
      withinPortal={false}
      keepMounted={false}

      floatingStrategy="fixed"
    >
      <Combobox.Target>
        <TextInput
          aria-autocomplete="list"
          leftSection={<IconMapPin size={16} />}
          rightSection={stateIcons[state]}
          inputContainer={(input) => (
            <div className={classes.field}>
              {input}
              <div aria-live="polite" className={classes.state} data-state={state}>
                {state !== 'idle' && t(`addresses.${state}`)}
              </div>
            </div>
          )}
          {...props}
          value={value}
          onChange={(event) => {
            type(event.currentTarget.value);
            combobox.resetSelectedOption();
            combobox.openDropdown();
          }}
          onClick={() => combobox.openDropdown()}
          onBlur={(event) => {
            combobox.closeDropdown();
            onBlur?.(event);
          }}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label={t('addresses.suggestions')}>
          {offered.map((prediction) => (
            <Suggestion key={prediction.place_id} {...prediction} />
          ))}
        </Combobox.Options>
        {credit && <Combobox.Footer className={classes.credit}>{credit}</Combobox.Footer>}
      </Combobox.Dropdown>
    </Combobox>
  );
}

function Suggestion({ place_id, source, structured_formatting: lines }: Prediction) {
  const { t } = useTranslation();
  return (
    <Combobox.Option value={place_id} className={classes.option}>
      <Group justify="space-between" gap="xs" wrap="nowrap">
        <div>
          <Text fw={500}>{lines.main_text}</Text>
          <Text size="xs" c="dimmed">
            {lines.secondary_text}
          </Text>
        </div>
        {(source === 'site' || source === 'dump-site') && (
          <ToneBadge tone="neutral">{t(`addresses.sources.${source}`)}</ToneBadge>
        )}
      </Group>
    </Combobox.Option>
  );
}
