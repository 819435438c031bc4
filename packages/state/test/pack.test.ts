import { createHook } from "node:async_hooks";
import { expect, onTestFinished, test } from "vitest";
import { pack, unpack } from "../src/store/values/pack.ts";

test("when many texts are packed at once, few encoders are open, and each text comes back as its own", async () => {
  const texts = Array.from({ length: 500 }, (_, number) => `Lesson ${number}. `.repeat(100));
  let open = 0;
  let most = 0;
  const encoders = createHook({
    init(_id, type) {
      if (type === "ZLIB") most = Math.max(most, ++open);
    },
  }).enable();
  onTestFinished(() => void encoders.disable());

  const packed = await Promise.all(texts.map((text) => pack(Buffer.from(text)).finally(() => open--)));

  expect(most).toBeGreaterThan(1);
  expect(most).toBeLessThanOrEqual(32);
  expect(packed.map((each) => String(unpack(each)))).toEqual(texts);
});
