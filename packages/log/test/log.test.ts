import { afterEach, expect, test, vi } from "vitest";
import { createLogger, type Logger } from "../src/index.ts";

function logged(write: (log: Logger) => void): string[] {
  const lines: string[] = [];
  write(createLogger("test", { to: { write: (line) => lines.push(line) } }));
  return lines;
}

afterEach(() => vi.unstubAllEnvs());

test("a line is JSON, with its error's type, code, stack and cause", () => {
  const err = Object.assign(new TypeError("Outer", { cause: new Error("Inner") }), { code: "E1" });
  const [line = ""] = logged((log) => log.error({ err, slug: "knots" }, "it broke"));
  expect(JSON.parse(line)).toMatchObject({
    level: "error",
    name: "test",
    msg: "it broke",
    slug: "knots",
    err: { type: "TypeError", code: "E1", message: "Outer", cause: { message: "Inner" } },
  });
  expect(line).toContain("log.test.ts");
});

test.for([
  new Error('Bad key "sk-ant-PRIVATE-0123"'),
  new Error("Sent Bearer PRIVATE0123 and whsec_PRIVATE+0123="),
  new Error("No route to postgresql://me:PRIVATE@db/dogear"),
  new Error("Unexpected token 'P', \"PRIVATE le\"... is not valid JSON"),
  new Error("Check failed. Failing row contains (1, PRIVATE)."),
  Object.assign(new Error("Refused"), { headers: { "x-api-key": "PRIVATE" }, detail: "PRIVATE" }),
  Object.assign(new Error("Invalid call:\n{ text: PRIVATE\n    at PRIVATE }\n\nArgument `id` is missing."), {
    name: "PrismaClientValidationError",
  }),
  "PRIVATE",
])("what an error quotes stays out of the log (%#)", (err) => {
  const [line = ""] = logged((log) => log.error({ err }, "it broke"));
  expect(JSON.parse(line).msg).toBe("it broke");
  expect(line).not.toContain("PRIVATE");
});

test("DOGEAR_LOG_LEVEL sets the level, or is refused by name", () => {
  vi.stubEnv("DOGEAR_LOG_LEVEL", "WARN");
  expect(logged((log) => log.info("quiet"))).toEqual([]);
  vi.stubEnv("DOGEAR_LOG_LEVEL", "loud");
  expect(() => createLogger("test")).toThrow("DOGEAR_LOG_LEVEL");
});
