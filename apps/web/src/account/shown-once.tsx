import { Check, Copy } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { CONTROL } from "@/ui/fields.tsx";

/** A link or a token, of which only a hash is kept. */
export function ShownOnce({
  label,
  secret,
  children,
}: {
  label: string;
  secret: string;
  children: ReactNode;
}) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => field.current?.focus(), []);

  async function copy() {
    field.current?.select();
    // Over plain http, other than on loopback, browsers offer only the old way.
    const written = await navigator.clipboard?.writeText(secret).then(
      () => true,
      () => false,
    );
    setCopied(written || document.execCommand("copy"));
  }

  return (
    <div data-shown-once>
      <div className="flex gap-2">
        <input
          ref={field}
          readOnly
          aria-label={label}
          value={secret}
          onFocus={(event) => event.target.select()}
          className={`${CONTROL} min-w-0 font-mono text-xs`}
        />
        <Button variant="primary" onClick={copy} aria-live="polite">
          {copied ? <Check /> : <Copy />}
          {copied ? "Copied" : "Copy"}
        </Button>
      </div>
      <p className="mt-1.5 text-muted text-xs">{children}</p>
    </div>
  );
}
