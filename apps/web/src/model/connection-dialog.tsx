import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { ALONE, useTRPC, useTRPCClient } from "@/api/client.tsx";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { Checkbox, TextField } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import {
  type Connection,
  type Models,
  missingIn,
  nameFor,
  readServer,
  readTuning,
  type Server,
  serverFormOf,
  tuningFormOf,
} from "./connection-form.ts";
import { SurveyNotices, TestResult } from "./findings.tsx";
import { ModelField } from "./model-field.tsx";
import { ServerFields } from "./server-fields.tsx";
import { TuningFields } from "./tuning-fields.tsx";

interface ConnectionDialogProps {
  models: Models;
  /** The connection to edit. Without one, it adds one. */
  saved?: Connection | undefined;
  onClose(): void;
}

/** A key leaves the browser only when a button is pressed, so never for an address that is half typed. */
export function ConnectionDialog({ models, saved, onClose }: ConnectionDialogProps) {
  const trpc = useTRPC();
  const [place, setPlace] = useState(() => serverFormOf(saved));
  const [model, setModel] = useState(saved?.model ?? "");
  const [typed, setTyped] = useState(() => tuningFormOf(saved?.tuning));
  const [ownName, setOwnName] = useState<string>();
  const [ownDefault, setOwnDefault] = useState<boolean>();
  // It follows the list, which can be a moment behind when the dialog opens, so that no default is replaced unasked.
  const isDefault = ownDefault ?? (models.environment.isDefault && models.environment.simulated);

  const server = readServer(place);
  const missing = missingIn(place, saved);
  const [asked, setAsked] = useState(saved && !missing ? { server, times: 0 } : undefined);
  const { list, survey } = useServer(asked, saved?.name, model);
  const { tuning, problems } = readTuning(typed);
  const name =
    ownName ??
    nameFor(
      model,
      models.connections.map((each) => each.name),
    );

  const test = useMutation(trpc.model.testDraft.mutationOptions({ gcTime: 0 }));
  const add = useMutation(trpc.model.add.mutationOptions({ gcTime: 0, onSuccess: onClose }));
  const edit = useMutation(trpc.model.edit.mutationOptions({ gcTime: 0, onSuccess: onClose }));
  const draft = { server, model, tuning };
  const isTested = JSON.stringify(test.variables) === JSON.stringify({ ...draft, editing: saved?.name });
  const whyNot = missing ?? (model ? Object.values(problems)[0] : "Choose a model first.");
  const answered = list.isSuccess || list.isError;

  return (
    <Dialog
      title={saved ? `Edit ${saved.name}` : "Connect a model"}
      description={
        saved
          ? "A run under way takes up a new key at its next call, and keeps its model and price. If the address changes, it waits to be resumed."
          : "Courses can use it as soon as it is saved. Listing a server's models costs nothing."
      }
      wide
      onClose={onClose}
      footer={
        <>
          <ErrorNotice error={add.error ?? edit.error ?? (isTested && test.error)} className="mb-1 w-full" />
          {isTested && test.data && <TestResult call={test.data} className="mb-1 w-full" />}
          <Button
            className="mr-auto"
            busy={test.isPending}
            disabledBecause={whyNot}
            onClick={() => test.mutate({ ...draft, editing: saved?.name })}
          >
            Make a test call
          </Button>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            busy={add.isPending || edit.isPending}
            disabledBecause={whyNot}
            onClick={() =>
              saved ? edit.mutate({ ...draft, name: saved.name }) : add.mutate({ ...draft, name, isDefault })
            }
          >
            Save
          </Button>
        </>
      }
    >
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          setAsked({ server, times: (asked?.times ?? 0) + 1 });
        }}
      >
        <ServerFields
          form={place}
          saved={saved}
          onChange={(change) => {
            setPlace({ ...place, ...change });
            setAsked(undefined);
            if (!change.provider) return;
            setModel("");
            setTyped(tuningFormOf());
          }}
        />
        {!list.isSuccess && (
          <Button type="submit" busy={list.isFetching} disabledBecause={missing}>
            List its models
          </Button>
        )}
        <ErrorNotice error={list.error} />
      </form>
      {(answered || model) && (
        <ModelField
          listed={list.data}
          value={model}
          onChange={(chosen) => {
            // What was set for one model, its price above all, is not true of the next.
            if (chosen !== model) setTyped(tuningFormOf());
            setModel(chosen);
          }}
        />
      )}
      {model && (
        <>
          {survey.isFetching && <p className="text-muted">Asking the server about it…</p>}
          {!list.error && <SurveyNotices survey={survey.data} error={survey.error} />}
          {!saved && (
            <>
              <TextField
                label="Name"
                autoComplete="off"
                spellCheck={false}
                hint="People choose it by this name, at Start and with --model. It cannot be changed later."
                value={name}
                onChange={({ target }) => setOwnName(target.value.toLowerCase().replace(/\s/g, "-"))}
              />
              <Checkbox
                label="Make it the default for new courses"
                checked={isDefault}
                onChange={({ target }) => setOwnDefault(target.checked)}
              />
            </>
          )}
          <TuningFields
            form={typed}
            problems={problems}
            survey={survey.data}
            onChange={(change) => setTyped({ ...typed, ...change })}
          />
        </>
      )}
    </Dialog>
  );
}

/** Nothing but a new question asks again, and a pasted key is forgotten with its dialog. */
const ONCE = { staleTime: "static", gcTime: 0 } as const;

/** What a server says of its models. `asked` is the form as it stood when the person asked, and how often they have. */
function useServer(
  asked: { server: Server; times: number } | undefined,
  editing: string | undefined,
  model: string,
) {
  const api = useTRPCClient();
  const list = useQuery({
    ...ONCE,
    queryKey: ["models of a server", asked],
    queryFn: asked ? () => api.model.listDraft.mutate({ server: asked.server, editing }, ALONE) : skipToken,
  });
  const survey = useQuery({
    ...ONCE,
    queryKey: ["model of a server", asked, model],
    queryFn:
      asked && model
        ? () => api.model.surveyDraft.mutate({ server: asked.server, editing, model }, ALONE)
        : skipToken,
  });
  return { list, survey };
}
