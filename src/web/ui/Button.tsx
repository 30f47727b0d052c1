import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components';
import { Link } from 'wouter';
import styles from './Button.module.css';
import { Icon, type IconName } from './Icon.tsx';

interface Look {
  variant?: 'primary' | 'plain' | 'quiet' | 'danger';
  size?: 'small' | 'large';
  icon?: IconName;
  children?: ReactNode;
}

interface ButtonProps extends Omit<AriaButtonProps, 'children' | 'className'>, Look {
  /** The key that does the same, shown as a hint. */
  shortcut?: string | undefined;
  opensMenu?: boolean;
  ref?: Ref<HTMLButtonElement>;
}

export function Button({
  variant = 'plain',
  size,
  icon,
  shortcut,
  opensMenu,
  isPending,
  children,
  ...props
}: ButtonProps) {
  // React Aria would announce each wait, but ours last moments and often end with the button gone.
  const busy = isPending && ({ 'data-busy': true, type: 'button', onPress: undefined } as const);
  return (
    <AriaButton className={styles.button} data-variant={variant} data-size={size} {...props} {...busy}>
      {icon && <Icon name={icon} />}
      {children}
      {opensMenu && <Icon name="down" />}
      {shortcut && (
        <span className={styles.buttonKey} data-single={shortcut.length === 1 || undefined} aria-hidden="true">
          <kbd>{shortcut}</kbd>
        </span>
      )}
    </AriaButton>
  );
}

export function IconButton({
  icon,
  label,
  variant = 'quiet',
  size,
  ...props
}: ButtonProps & { icon: IconName; label: string }) {
  return (
    <AriaButton
      className={clsx(styles.button, styles.iconButton)}
      data-part="icon-button"
      data-variant={variant}
      data-size={size}
      aria-label={label}
      {...props}
    >
      <span title={label}>
        <Icon name={icon} />
      </span>
    </AriaButton>
  );
}

/** A link to another screen that looks like a button. */
export function LinkButton({ href, variant = 'plain', size, icon, children }: Look & { href: string }) {
  return (
    <Link href={href} className={styles.button} data-variant={variant} data-size={size}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}
