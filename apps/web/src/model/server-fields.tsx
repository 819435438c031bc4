import { Checkbox, SelectField, TextField } from "@/ui/fields.tsx";
import type { Connection } from "./connection-form.ts";
import { keepsKey, PROVIDERS, type ServerForm } from "./connection-form.ts";

interface ServerFieldsProps {
  form: ServerForm;
  saved: Connection | undefined;
  onChange(change: Partial<ServerForm>): void;
}

export function ServerFields({ form, saved, onChange }: ServerFieldsProps) {
  const { protocol, example } = form.provider;
  const hadKey = saved !== undefined && saved.key !== "none";
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
      <SelectField
        data-autofocus
        label="Provider"
        value={form.provider.label}
        className={example ? undefined : "sm:col-span-2"}
        onChange={({ target }) =>
          // A key that was pasted for one provider is not for the next.
          onChange({ provider: PROVIDERS[target.selectedIndex] ?? PROVIDERS[0], key: "", dropsKey: false })
        }
      >
        {PROVIDERS.map(({ label }) => (
          <option key={label}>{label}</option>
        ))}
      </SelectField>
      {example && (
        <TextField
          label="Address"
          inputMode="url"
          autoComplete="off"
          spellCheck={false}
          placeholder={example}
          hint={`As the workers reach it. Ollama's is ${example}.`}
          value={form.address}
          onChange={({ target }) => onChange({ address: target.value })}
        />
      )}
      {!form.dropsKey && (
        <TextField
          label="API key"
          type="password"
          // With any other value, a browser fills in the admin's own password.
          autoComplete="new-password"
          className={protocol === "anthropic" ? undefined : "sm:col-span-2"}
          hint={
            keepsKey(form, saved)
              ? "A key is saved. Leave this empty to keep it."
              : saved?.key === "unreadable"
                ? "The saved key cannot be decrypted here. Paste it again."
                : hadKey
                  ? "The saved key is never sent to another address. Paste one for this address."
                  : `It is stored encrypted, and never shown again.${example ? " A local server may need none." : ""}`
          }
          value={form.key}
          onChange={({ target }) => onChange({ key: target.value })}
        />
      )}
      {protocol === "anthropic" && (
        <TextField
          label="Workspace id"
          autoComplete="off"
          spellCheck={false}
          hint="Only for a key that is not tied to one workspace."
          value={form.workspaceId}
          onChange={({ target }) => onChange({ workspaceId: target.value })}
        />
      )}
      {hadKey && example && (
        <Checkbox
          label="This server needs no key. Delete the saved one."
          className="sm:col-span-2"
          checked={form.dropsKey}
          onChange={({ target }) => onChange({ dropsKey: target.checked })}
        />
      )}
    </div>
  );
}
