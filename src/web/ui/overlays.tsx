import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, use, useId } from 'react';
import {
  Dialog as AriaDialog,
  Menu as AriaMenu,
  Popover as AriaPopover,
  DialogTrigger,
  Heading,
  MenuItem,
  MenuTrigger,
  Modal,
  ModalOverlay,
  OverlayTriggerStateContext,
} from 'react-aria-components';
import common from '../styles/common.module.css';
import { IconButton } from './Button.tsx';
import { Icon, type IconName } from './Icon.tsx';
import styles from './overlays.module.css';

interface DialogProps {
  title: string;
  summary?: string | undefined;
  wide?: boolean | 'widest';
  onClose(): void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog({ title, summary, wide, onClose, children }: DialogProps) {
  return (
    <ModalOverlay className={styles.backdrop} data-part="backdrop" isOpen onOpenChange={onClose}>
      <Modal className={styles.modal} data-wide={wide || undefined}>
        <AriaDialog className={styles.dialog}>
          <div className={styles.dialogHead}>
            <div className={common.grow}>
              <Heading slot="title">{title}</Heading>
              {summary && <p className={clsx(common.muted, common.small)}>{summary}</p>}
            </div>
            <IconButton icon="close" label="Close" onPress={onClose} />
          </div>
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

interface PopoverProps {
  /** A `Button`, or any React Aria button. */
  trigger: ReactElement;
  label: string;
  children: ReactNode | ((close: () => void) => ReactNode);
}

export function Popover({ trigger, label, children }: PopoverProps) {
  const labelId = useId();
  return (
    <DialogTrigger>
      {trigger}
      <AriaPopover className={styles.popover} offset={6} aria-labelledby={labelId}>
        <span id={labelId} hidden>
          {label}
        </span>
        <PopoverBody>{children}</PopoverBody>
      </AriaPopover>
    </DialogTrigger>
  );
}

function PopoverBody({ children }: Pick<PopoverProps, 'children'>) {
  const state = use(OverlayTriggerStateContext);
  return (
    <div className={styles.popoverBody}>
      {typeof children === 'function' ? children(() => state?.close()) : children}
    </div>
  );
}

export interface MenuChoice {
  readonly label: string;
  readonly icon?: IconName;
  readonly danger?: boolean;
  run(): void;
}

export function Menu({ trigger, choices }: { trigger: ReactElement; choices: readonly MenuChoice[] }) {
  return (
    <MenuTrigger>
      {trigger}
      <AriaPopover className={styles.popover} placement="bottom end" offset={4}>
        <AriaMenu className={styles.menu}>
          {choices.map(({ label, icon, danger, run }) => (
            <MenuItem
              key={label}
              className={styles.menuItem}
              textValue={label}
              data-tone={danger ? 'bad' : undefined}
              onAction={run}
            >
              {icon && <Icon name={icon} />}
              {label}
            </MenuItem>
          ))}
        </AriaMenu>
      </AriaPopover>
    </MenuTrigger>
  );
}
