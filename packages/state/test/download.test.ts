import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { download } from "../src/services/outbound/download.ts";

const asked: string[] = [];
const redirect = (location: string) => (response: ServerResponse) =>
  response.writeHead(302, { location }).end();
const PAGES: Record<string, (response: ServerResponse) => void> = {
  "/page": (response) =>
    response
      .writeHead(200, { "content-type": "Text/HTML; charset=koi8-r", "content-encoding": "gzip" })
      .end(gzipSync("Clay")),
  "/moved": redirect("page"),
  "/loop": redirect("/loop"),
  "/inwards": (response) => redirect(`${home.replace("127.0.0.1", "127.0.0.2")}/page`)(response),
  "/packed": (response) =>
    response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("a".repeat(5000))),
  "/endless": (response) => response.writeHead(200).write("a"),
  "/gone": (response) => response.writeHead(404).end(),
};
const server = createServer(({ url = "" }, response) => {
  asked.push(url);
  PAGES[url]?.(response);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const home = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
afterAll(() => server.close().closeAllConnections());

const LIMITS = { rules: { allowed: ["127.0.0.1"] }, mostBytes: 1000, timeoutMs: 60_000 };

test("a download follows redirects, and is unpacked", async () => {
  expect(await download(`${home}/moved`, LIMITS)).toEqual({
    address: `${home}/page`,
    mediaType: "text/html",
    charset: "koi8-r",
    bytes: Buffer.from("Clay"),
  });
});

test("an address that is not public or allowed is not asked", async () => {
  asked.length = 0;
  await expect(download(`${home}/page`, { ...LIMITS, rules: { allowed: [] } })).rejects.toThrow(
    "not a public address",
  );
  expect(asked).toEqual([]);
});

test.for([
  ["/inwards", "redirects to an address that is refused. 127.0.0.2 is not a public address", {}],
  ["/loop", "redirects more than 5 times", {}],
  ["/packed", "it is larger than", {}],
  ["/gone", "status 404", {}],
  ["/endless", "it took more than", { timeoutMs: 50 }],
] as const)("%s is refused with its cause", async ([path, cause, limits]) => {
  await expect(download(home + path, { ...LIMITS, ...limits })).rejects.toThrow(cause);
});
