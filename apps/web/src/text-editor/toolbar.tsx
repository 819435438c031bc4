import type { EditorView } from "@codemirror/view";
import { ImagePlus } from "lucide-react";
import { Toolbar as Radix, Tooltip } from "radix-ui";
import { Bubble, buttonClasses } from "@/ui/button.tsx";
import { MARKDOWN_TOOLS, TEXT_TOOLS, type Tool } from "./tools.ts";

interface ToolbarProps {
  view: EditorView | undefined;
  markdown: boolean;
  onImage(): void;
}

/** One stop for Tab. The arrow keys move within it. On a phone it is one row, which scrolls. */
export function Toolbar({ view, markdown, onImage }: ToolbarProps) {
  const buttonOf = (tool: Tool) => (
    <ToolButton
      key={tool.label}
      tool={tool}
      onUse={() => {
        view?.focus();
        if (view) tool.run(view);
      }}
    />
  );
  const groups = markdown ? MARKDOWN_TOOLS.map((group) => group.map(buttonOf)) : [];
  groups
    .at(-1)
    ?.unshift(<ToolButton key="image" tool={{ label: "Image", icon: ImagePlus }} onUse={onImage} />);
  return (
    <Tooltip.Provider delayDuration={400} disableHoverableContent>
      <Radix.Root
        aria-label="Editing tools"
        className="flex min-w-0 flex-1 gap-x-3 max-sm:overflow-x-auto sm:flex-wrap"
      >
        {[...groups, TEXT_TOOLS.map(buttonOf)].map((buttons) => (
          <div key={buttons[0]?.key} className="flex shrink-0">
            {buttons}
          </div>
        ))}
      </Radix.Root>
    </Tooltip.Provider>
  );
}

function ToolButton({ tool: { label, icon: Icon, key }, onUse }: { tool: Omit<Tool, "run">; onUse(): void }) {
  const isApple = /Mac|iP/.test(navigator.platform);
  const keys = key?.replace(/-(\w)$/, (last) => last.toUpperCase()).replaceAll("-", "+");
  return (
    <Tooltip.Root>
      <Tooltip.Trigger asChild>
        <Radix.Button
          aria-label={label}
          aria-keyshortcuts={keys?.replace("Mod", isApple ? "Meta" : "Control")}
          className={buttonClasses({ variant: "quiet", size: "icon", className: "-outline-offset-2" })}
          onClick={onUse}
        >
          <Icon />
        </Radix.Button>
      </Tooltip.Trigger>
      <Bubble>
        {label}
        {keys && <kbd className="ml-2 font-sans">{keys.replace("Mod", isApple ? "⌘" : "Ctrl")}</kbd>}
      </Bubble>
    </Tooltip.Root>
  );
}
