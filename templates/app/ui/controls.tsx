import type { ComponentProps } from "preact";

/** `name` is from art/icons.yaml, or a suit's letter, or JK. */
export function Icon({ name }: { name: string }) {
  return <span class={`icon i-${name}`} aria-hidden="true" />;
}

/** `look` is a class, such as "primary" or "quiet". */
type Looks = { look?: string; icon?: string };

export function Button({ look = "", icon, children, ...rest }: Looks & ComponentProps<"button">) {
  return (
    <button type="button" class={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A link that looks like a button. */
export function Link({ look = "", icon, children, ...rest }: Looks & ComponentProps<"a">) {
  return (
    <a class={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
