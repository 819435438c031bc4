import { LIMITS } from "@dogear/formats/limits";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect } from "vitest";
import { z } from "zod";
import { describeRoutes } from "../src/http/openapi.ts";
import { route as declare } from "../src/http/route.ts";
import { ROUTES } from "../src/http/routes.ts";
import { route, test } from "./site.ts";

async function validated(document) {
  const validator = new Validator();
  expect(await validator.validate(JSON.parse(JSON.stringify(document)))).toEqual({ valid: true });
  return validator.resolveRefs();
}

const spaces = Buffer.alloc(2 ** 20, " ");
const bodyOf = (operation) => operation.requestBody.content["application/json"].schema;

test("the OpenAPI document is valid and has every route, and no route reads a chunked body past its limit", async ({
  site,
}) => {
  const viewer = await site.join("viewer");
  const { paths } = await validated(await (await viewer.fetch("/api/v1/openapi.json")).json());
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId }]) => ({
      name: `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ":$1")}`,
      operationId,
    })),
  );
  expect(operations.map(({ name }) => name).sort()).toEqual([...ROUTES.keys()].sort());
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(ROUTES.size);
  expect(bodyOf(paths["/courses/{slug}/start"].post)).toHaveProperty(
    "properties.options.properties.autoApprove.type",
    "boolean",
  );
  expect(paths["/runs/{slug}"].get.responses[200].content["application/json"].schema).toMatchObject({
    required: expect.arrayContaining(["status", "cost"]),
    properties: { run: { properties: { startedAt: { type: "string", format: "date-time" } } } },
  });
  expect(paths["/courses/{slug}/plan"].get).not.toHaveProperty("requestBody");
  expect(paths["/runs/{slug}/answer"].post.requestBody.required).toBe(true);
  expect(paths["/courses/{slug}/export"].get.parameters).toMatchObject([
    { name: "slug", in: "path" },
    { name: "format", in: "query", required: true, schema: { enum: expect.arrayContaining(["epub"]) } },
    { name: "language", required: false },
  ]);

  const posts = operations
    .filter(({ name }) => name.startsWith("POST"))
    .map(({ name }) => `/api/v1${name.slice(5)}`);
  for (const path of [...posts, "/api/auth/signIn", "/api/trpc/inbox.dismiss"]) {
    const body = new ReadableStream({ pull: (endless) => endless.enqueue(spaces) });
    const init = { method: "POST", headers: viewer.headers, body, duplex: "half" };
    const response = await route(site.dashboard, new Request(`http://${viewer.headers.host}${path}`, init));
    expect([response.status, await response.text()], path).toEqual([
      path.includes("auth") ? 413 : 400,
      expect.stringContaining("large"),
    ]);
  }
});

test("the dashboard reads a long body only for a procedure that needs one, from someone who may call it", async ({
  site,
}) => {
  const [viewer, editor] = [await site.join("viewer"), await site.join("editor")];
  /** The reason of the last refusal, and how many megabytes of an endless body were taken. */
  async function send({ headers: own }, path: string, type = "application/json") {
    let taken = 0;
    function pull(endless) {
      taken++;
      endless.enqueue(spaces);
    }
    const body = new ReadableStream({ pull }, { highWaterMark: 0 });
    const init = { method: "POST", headers: { ...own, "content-type": type }, body, duplex: "half" };
    const response = await route(site.dashboard, new Request(`http://${own.host}/api/trpc/${path}`, init));
    const { reason } = [await response.json()].flat().at(-1).error.data;
    return [reason, taken < 5 ? "little" : taken < 20 ? "a document" : "more"];
  }
  const form = "multipart/form-data; boundary=x";
  expect(await send(site.visitor(), "document.saveText")).toEqual(["signed-out", "little"]);
  expect(await send(viewer, "document.saveText")).toEqual(["forbidden", "little"]);
  expect(await send(viewer, "document.saveText,feedback.reply?batch=1")).toEqual(["too-large", "little"]);
  expect(await send(viewer, "feedback.reply", form)).toEqual(["too-large", "little"]);
  expect(await send(editor, "files.upload")).toEqual(["too-large", "little"]);
  expect(await send(editor, "course.rename,document.saveText?batch=1")).toEqual(["too-large", "a document"]);

  const base64 = Buffer.alloc(LIMITS.imageBytes).toString("base64");
  for (const [name, input] of Object.entries({
    "document.saveText": { text: "麺".repeat(5_000_000) },
    "document.addImage": { base64 },
    "course.savePublishing": { images: { cover: base64, logo: base64 } },
  }))
    expect((await editor.call(name, { slug: "none", ...input })).reason, name).toBe("course-not-found");
});

test("a new route is described by itself, even if its schema refers to itself", async () => {
  const takes = { gives: "Receipt", body: z.object({ data: z.json(), at: z.coerce.date().optional() }) };
  const { paths } = await validated(
    describeRoutes(new Map([["POST /things/:name/send", declare(takes, async () => {})]])),
  );
  const { post } = paths["/things/{name}/send"];
  expect(post).toMatchObject({ operationId: "postThingsByNameSend", parameters: [{ name: "name" }] });
  expect(bodyOf(post).properties.data.anyOf).toContainEqual({ type: "string" });
});
