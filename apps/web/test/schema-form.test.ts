import { shapeOf } from "@dogear/state/shape";
import { expect, test } from "vitest";
import { z } from "zod";
import { fieldsOf, readForm } from "../src/schema-form/schema-fields.ts";

function fill(schema: z.ZodType, byLabel: Record<string, string>) {
  const shape = shapeOf(schema);
  const fields = fieldsOf(shape, "Input");
  const typed = Object.fromEntries(fields.map(({ id, label }) => [id, byLabel[label] ?? ""]));
  const { value, problems } = readForm(shape, fields, typed);
  const faulted = fields.filter(({ id }) => problems.has(id)).map(({ label }) => label);
  return { value, faulted, problems: problems.size, kinds: fields.map(({ kind }) => kind).join() };
}

const order = z.object({
  orderId: z.string(),
  count: z.int().min(1).default(1),
  urgent: z.boolean(),
  size: z.enum(["small", "large"]).optional(),
  note: z.string().nullable(),
  tags: z.array(z.string()),
  address: z.object({ street: z.string(), city: z.string() }).optional(),
  extra: z.record(z.string(), z.number()).optional(),
});

test("a form made from a schema gives what was typed, and leaves out what was not", () => {
  expect(fill(order, { "Order id": "007", Size: '"large"', Tags: "a\n\nb" })).toEqual({
    kinds: "text,number,tick,choice,text,lines,text,text,json",
    value: { orderId: "007", urgent: false, size: "large", note: null, tags: ["a", "b"] },
    faulted: [],
    problems: 0,
  });
  expect(fill(z.string(), { Input: "12" }).value).toBe("12");
  expect(fill(z.array(z.int()), { Input: "[1]" }).value).toEqual([1]);
  expect(fill(z.object({ empty: z.object({}) }), { Empty: "{}" })).toMatchObject({
    value: { empty: {} },
    problems: 0,
  });
  expect(fill(z.object({ tuning: z.object({ n: z.int().optional() }) }), {})).toMatchObject({
    value: { tuning: {} },
    problems: 0,
  });
});

test("each problem is shown at its own field", () => {
  expect(fill(order, { Count: "0", "Address › Street": "High Street", Extra: "{oops" })).toMatchObject({
    faulted: ["Order id", "Count", "Address › City", "Extra"],
    problems: 4,
  });
});
