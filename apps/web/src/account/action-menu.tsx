import type { LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactNode, useRef } from "react";

interface ActionMenuProps {
  label: string;
  trigger: ReactNode;
  className: string;
  heading?: ReactNode;
  actions: { label: string; icon: LucideIcon; run(): void }[];
}

/** An action runs once the menu has handed focus back, so a dialog that it opens returns there too. */
export function ActionMenu({ label, trigger, className, heading, actions }: ActionMenuProps) {
  const button = useRef<HTMLButtonElement>(null);
  const chosen = useRef<() => void>(undefined);
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger ref={button} aria-label={label} className={className}>
        {trigger}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="end"
          sideOffset={6}
          collisionPadding={12}
          className="card z-30 min-w-52 max-w-72 p-1 shadow-lg outline-none"
          onCloseAutoFocus={(event) => {
            if (!chosen.current) return;
            event.preventDefault();
            button.current?.focus();
            chosen.current();
            chosen.current = undefined;
          }}
        >
          {heading && (
            <DropdownMenu.Label className="mb-1 border-b px-2.5 py-2">{heading}</DropdownMenu.Label>
          )}
          {actions.map(({ label, icon: Icon, run }) => (
            <DropdownMenu.Item
              key={label}
              onSelect={() => {
                chosen.current = run;
              }}
              className="flex min-h-9 cursor-pointer items-center gap-2.5 rounded-lg px-2.5 -outline-offset-2 data-highlighted:bg-sunken"
            >
              <Icon className="size-4 text-muted" />
              {label}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
