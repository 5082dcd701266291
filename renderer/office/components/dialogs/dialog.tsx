import { Modal, type ModalProps } from '@mantine/core';
import { useEffect, useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { createStore } from '#common/create-store.ts';
import { useIsPhone } from '../../lib/use-is-phone.ts';
import classes from './dialog.module.css';

export type DialogProps = {
  title: ReactNode;
  onClose: () => void;
  size?: ModalProps['size'];
  children: ReactNode;
};

const openDialogs = createStore<string[]>([]);
const LOWEST_Z_INDEX = 200;

/** Open for as long as it is rendered. Dialogs stack: only the top one answers Escape. */
export function Dialog({ title, onClose, size = 'lg', children }: DialogProps) {
  const { t } = useTranslation();
  const id = useId();
  const stack = openDialogs.useValue();
  const depth = stack.includes(id) ? stack.indexOf(id) : stack.length;
  const isOnTop = depth >= stack.length - 1;
  const [opener] = useState(() => document.activeElement);
  const fullScreen = useIsPhone() && size !== 'sm';

  useEffect(() => {
    openDialogs.set([...openDialogs.get(), id]);
    return () => {
      openDialogs.set(openDialogs.get().filter((other) => other !== id));
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [id, opener]);

  return (
    <Modal.Root
      opened
      onClose={onClose}
      size={size}
      fullScreen={fullScreen}
      centered={size === 'sm'}
      radius={fullScreen ? 0 : 'xl'}
      zIndex={LOWEST_Z_INDEX + depth}
      closeOnEscape={isOnTop}
      // The second half of a double click on the opening button would land outside and close it.
      closeOnClickOutside={false}
      returnFocus={false}
      classNames={{ header: classes.header, title: classes.title, body: classes.body }}
    >
      <Modal.Overlay color="#0d2029" backgroundOpacity={0.5} />
      <Modal.Content>
        <Modal.Header role="presentation">
          <Modal.Title>{title}</Modal.Title>
          <Modal.CloseButton aria-label={t('shell.closeDialog')} />
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}

/** A dialog's buttons, kept in view while its body scrolls. Place it last. */
export function DialogFooter({ children }: { children: ReactNode }) {
  return <div className={classes.footer}>{children}</div>;
}
