import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { LIMITS, megabytes } from "@dogear/formats/limits";
import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { ALONE, useTRPCClient } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import { readDataUrl } from "@/ui/local-files.ts";
import { gapsAround, placeForBlock } from "./formatting.ts";

/** Puts an image on a line of its own. Without a description, a cursor that is there goes to where one is written. */
export function insertImage(view: EditorView, near: number, link: string, description: string): number {
  const at = placeForBlock(view.state, near);
  const [before, after] = gapsAround(view.state, at, at);
  const insert = `${before}![${description
    .replace(/\s+/g, " ")
    .replace(/[\\[\]]/g, "\\$&")
    .trim()}](${link})${after}`;
  const isWaiting = view.state.selection.main.head === near;
  view.dispatch({
    changes: { from: at, insert },
    ...(isWaiting && { selection: { anchor: at + (description ? insert.length : before.length + 2) } }),
    scrollIntoView: isWaiting,
    userEvent: "input.paste",
  });
  return at + insert.length - after.length;
}

const hold = StateEffect.define<{ id: symbol; at: number }>();

/** Where each image that is on its way is to go, while the person goes on typing. */
const places = StateField.define({
  create: () => new Map<symbol, number>(),
  update: (held, { changes, effects }) =>
    new Map([
      ...[...held].map(([id, at]) => [id, changes.mapPos(at)] as const),
      ...effects.flatMap((effect) => (effect.is(hold) ? [[effect.value.id, effect.value.at] as const] : [])),
    ]),
});

/** Stores images in the course, be they pasted, dropped or chosen, and links to them from the text. */
export function useAddImages(documentId: string) {
  const [slug, api] = [useSlug(), useTRPCClient()];
  const [underWay, setUnderWay] = useState(0);
  const adding = useMutation({
    async mutationFn({ view, files, at }: { view: EditorView; files: File[]; at: number }) {
      const id = Symbol();
      view.dispatch({ effects: hold.of({ id, at }) });
      for (const file of files) {
        const base64 = await base64Of(file);
        const { link } = await api.document.addImage.mutate({ slug, documentId, base64 }, ALONE);
        const end = insertImage(view, view.state.field(places).get(id) ?? 0, link, "");
        view.dispatch({ effects: hold.of({ id, at: end }) });
      }
    },
    onMutate: () => setUnderWay((count) => count + 1),
    onSettled: () => setUnderWay((count) => count - 1),
  });
  const add = (view: EditorView, files: File[], at = view.state.selection.main.head) => {
    if (files.length > 0) adding.mutate({ view, files, at });
    return files.length > 0;
  };

  const extension = useRef<Extension>([
    places,
    EditorView.domEventHandlers({
      paste({ clipboardData: data }, view) {
        // Word and Excel copy a picture of the text along with the text.
        const isText = data?.types.includes("text/html") && data.getData("text/plain").trim() !== "";
        return !isText && add(view, [...(data?.files ?? [])]);
      },
      drop({ dataTransfer, clientX: x, clientY: y }, view) {
        // The editor itself takes in a file of text.
        const files = [...(dataTransfer?.files ?? [])].filter(({ type }) => !type.startsWith("text/"));
        if (files.length === 0) return false;
        const anchor = view.state.doc.lineAt(view.posAtCoords({ x, y }, false)).to;
        view.dispatch({ selection: { anchor } });
        view.focus();
        return add(view, files);
      },
    }),
  ]).current;
  return {
    extension,
    add,
    isAdding: underWay > 0,
    isAdded: adding.isSuccess,
    error: adding.error,
    dismiss: adding.reset,
  };
}

async function base64Of(file: File): Promise<string> {
  if (file.size > LIMITS.imageBytes)
    throw new Error(
      `${file.name} has ${megabytes(file.size)}, and an image may have ${megabytes(LIMITS.imageBytes)}. Make it smaller.`,
    );
  return (await readDataUrl(file)).split(",")[1] ?? "";
}
