import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, vi } from "vitest";
import { addWebPage, fetchAgain, sourceView } from "../src/index.ts";
import { exportTo } from "./support/exports.ts";
import { test } from "./support/studio.ts";

const PNG = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDRkiln", "latin1");

test("a web page is a snapshot of its main content, which changes only when that does", async ({
  studio,
}) => {
  let [advice, offer] = ["Fire the café's pots slowly.", "Buy now"];
  let pictureStatus = 200;
  const example = () => `![Example](http://127.0.0.1:${port}/example.png)`;
  const server = createServer(({ url }, response) => {
    if (url === "/kiln.png") return response.writeHead(pictureStatus).end(PNG);
    if (url === "/talk") return response.writeHead(200, { "content-type": "video/mp4" }).end("film");
    const page = `<title>Firing</title><nav><a href="/shop">${offer}</a></nav><main><article><h1>Firing</h1>
      <p>${advice} ${"A pot must be bone dry before it goes into the kiln. ".repeat(12)}</p>
      <p><img src="../kiln.png" alt="A kiln"> <img src="http://127.0.0.2:${port}/kiln.png" alt="Inside"></p>
      <pre><code>${example()}</code></pre></article></main>`;
    return response.writeHead(200, { "content-type": "text/html; charset=iso-8859-1" }).end(page, "latin1");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  onTestFinished(() => {
    server.close().closeAllConnections();
    vi.unstubAllEnvs();
  });
  const address = `http://127.0.0.1:${port}/clay/firing.html`;
  const course = await studio.import();

  await expect(addWebPage(course.editor, address)).rejects.toMatchObject({ code: "private-target" });
  vi.stubEnv("DOGEAR_WEBHOOK_ALLOW", "127.0.0.1");
  await expect(addWebPage(course.editor, `http://127.0.0.1:${port}/talk`)).rejects.toThrow("video/mp4");
  const { path, warnings } = await addWebPage(course.editor, `${address}#top`);
  expect(warnings).toContain(`${path}: A picture was left out. 127.0.0.2 is not a public address.`);
  const source = await sourceView(studio.db, course.ref, path);
  expect(source).toMatchObject({ address, sent: true, fetchedAt: expect.any(String) });
  expect(source.text).toContain(advice);
  expect(source.text).toContain(`![A kiln](${source.figures[0]})`);
  expect(source.text).toContain(example());
  expect(warnings.join()).not.toContain("example.png");
  expect(source.text).not.toMatch(/Buy now|base64/);

  [offer, pictureStatus] = ["Half price", 503];
  expect(await fetchAgain(course.editor, path)).toMatchObject({
    outcome: "unchanged",
    warnings: expect.arrayContaining([expect.stringMatching(/kept from the fetch before.*503/)]),
  });
  advice = "Fire it overnight.";
  const copy = await studio.open(await exportTo(course, "folder", "copy"));
  expect(await fetchAgain(copy.editor, path)).toMatchObject({ path, outcome: "changed" });
  expect(await copy.read(path)).toContain(advice);
  expect(await copy.read(path)).toContain(PNG.toString("base64"));
  expect((await sourceView(studio.db, course.ref, path)).text).toBe(source.text);

  await course.write({ "sources/firing.md": await course.read(path) });
  await course.remove(path);
  await course.sync();
  expect(await sourceView(studio.db, course.ref, "sources/firing.md")).toMatchObject({ address });
});
