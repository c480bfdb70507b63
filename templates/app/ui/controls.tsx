import type { ComponentProps } from "preact";

/** `name` is from art/icons.yaml, or a suit's letter, or JK. */
export function Icon({ name }: { name: string }) {
  return <span class={`icon i-${name}`} aria-hidden="true" />;
}

/** `look` is a class, such as "primary" or "quiet". */
export function Button({
  look = "",
  icon,
  children,
  ...rest
}: { look?: string; icon?: string } & ComponentProps<"button">) {
  return (
    <button type="button" class={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
