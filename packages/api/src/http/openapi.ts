import { z } from "zod";
import { shapeOf } from "../unknown-keys.ts";
import { ANSWERS } from "./answers.ts";
import { type Gives, LARGEST_BODY_BYTES, type Route } from "./route.ts";

const errorSchema = z.object({
  error: z.object({
    code: z.string().describe("Stable, for a script to match on."),
    message: z.string().describe("The cause."),
    hint: z.string().describe("The next move."),
  }),
});

const PARAMETER = /:(\w+)/g;

const asJson = (schema: object) => ({ "application/json": { schema } });

function responseOf(gives: Gives): object {
  if (gives === "file")
    return { description: "The file, as an attachment.", content: { "application/octet-stream": {} } };
  if (gives === "events")
    return {
      description: "Server-sent events. The `data` of each is a whole Course or Run, in one line of JSON.",
      content: { "text/event-stream": { schema: { type: "string" } } },
    };
  return {
    description: "The answer. It may have further keys.",
    content: asJson({ $ref: `#/components/schemas/${gives}` }),
  };
}

/** The OpenAPI document of these routes, made from the very schemas that their requests and answers are checked with. */
export function describeRoutes(routes: ReadonlyMap<string, Route>) {
  const paths: Record<string, Record<string, object>> = {};
  const schemas: Record<string, object> = {};
  for (const [name, schema] of Object.entries({ Error: errorSchema, ...ANSWERS }))
    schemas[name] = asComponent(name, schema);

  for (const [name, { about, query, body, gives }] of routes) {
    const [method = "", pattern = ""] = name.replace(/^\w+/, (verb) => verb.toLowerCase()).split(" ");
    const operationId = method + words(pattern);
    const bodyName = `${words(method + pattern)}Body`;
    const takesBody = body && method !== "get";
    if (takesBody) schemas[bodyName] = asComponent(bodyName, body);

    const path = pattern.replace(PARAMETER, "{$1}");
    paths[path] = {
      ...paths[path],
      [method]: {
        operationId,
        summary: about,
        tags: [pattern.split("/")[1]],
        parameters: [...inPath(pattern), ...inQuery(query)],
        requestBody: takesBody
          ? {
              required: !body.safeParse({}).success,
              content: asJson({ $ref: `#/components/schemas/${bodyName}` }),
            }
          : undefined,
        responses: { 200: responseOf(gives), default: { $ref: "#/components/responses/Error" } },
      },
    };
  }

  return {
    openapi: "3.1.0",
    info: {
      title: "Dogear",
      version: "1",
      description: `A request's body may have ${LARGEST_BODY_BYTES} bytes at most, and a key that is not listed here is refused.`,
    },
    servers: [{ url: "/api/v1" }],
    security: [{ token: [] }],
    paths,
    components: {
      schemas,
      responses: {
        Error: {
          description: "Why it was refused, or failed.",
          content: asJson({ $ref: "#/components/schemas/Error" }),
        },
      },
      securitySchemes: {
        token: { type: "http", scheme: "bearer", description: "From `dogear token create`." },
      },
    },
  };
}

/** "/courses/:slug/read-again" becomes "CoursesBySlugReadAgain". */
function words(pattern: string): string {
  return pattern
    .replace(PARAMETER, "by-$1")
    .replace(/(?:^|\W+)(\w)/g, (_, first: string) => first.toUpperCase());
}

function inPath(pattern: string) {
  return [...pattern.matchAll(PARAMETER)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
}

function inQuery(query: z.ZodType | undefined) {
  const { properties = {}, required = [] } = query ? shapeOf(query) : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
}

/** A recursive schema refers to its own parts from its own root, which in the document lies further in. */
function asComponent(name: string, schema: z.ZodType): object {
  const { $schema: _, ...shape } = shapeOf(schema);
  return JSON.parse(JSON.stringify(shape).replaceAll('"$ref":"#', `"$ref":"#/components/schemas/${name}`));
}
