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
  expect(paths["/courses/{slug}/plan"].get).not.toHaveProperty("requestBody");
  expect(paths["/runs/{slug}/answer"].post.requestBody.required).toBe(true);
  expect(paths["/courses/{slug}/export"].get.parameters).toMatchObject([
    { name: "slug", in: "path" },
    { name: "format", in: "query", required: true, schema: { enum: expect.arrayContaining(["epub"]) } },
    { name: "language", required: false },
  ]);

  const spaces = Buffer.alloc(2 ** 20, " ");
  const posts = operations
    .filter(({ name }) => name.startsWith("POST"))
    .map(({ name }) => `/api/v1${name.slice(5)}`);
  for (const path of [...posts, "/api/auth/signIn", "/api/trpc/inbox.dismiss"]) {
    const body = new ReadableStream({ pull: (endless) => endless.enqueue(spaces) });
    const init = { method: "POST", headers: viewer.headers, body, duplex: "half" };
    const response = await route(site.dashboard, new Request(`http://${viewer.headers.host}${path}`, init));
    expect([response.status, await response.text()], path).toEqual([
      posts.includes(path) ? 400 : 413,
      expect.stringContaining("large"),
    ]);
  }
});

test("a new route is described by itself, even if its schema refers to itself", async () => {
  const takes = { body: z.object({ data: z.json(), at: z.coerce.date().optional() }) };
  const { paths } = await validated(
    describeRoutes(new Map([["POST /things/:name/send", declare(takes, async () => {})]])),
  );
  const { post } = paths["/things/{name}/send"];
  expect(post).toMatchObject({ operationId: "postThingsByNameSend", parameters: [{ name: "name" }] });
  expect(bodyOf(post).properties.data.anyOf).toContainEqual({ type: "string" });
});
