import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { z } from "zod";
import { PASSWORD } from "./support/sign-in.ts";
import { test as base, expect } from "./support/test.ts";

interface Proxy {
  url: string;
  upstream: string;
}

const test = base.extend<{ reverseProxy: Proxy }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  async reverseProxy({}, use) {
    const proxy = { url: "", upstream: "" };
    // Like nginx by default, it puts its upstream's name in Host, so only DOGEAR_URL tells the real one.
    const server = createServer((request, response) => {
      const headers = { ...request.headers, host: new URL(proxy.upstream).host };
      const upstream = forward(proxy.upstream + request.url, { method: request.method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
      );
      request.pipe(upstream.on("error", () => response.destroy()));
      response.on("close", () => upstream.destroy());
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    proxy.url = `http://localhost:${z.object({ port: z.int() }).parse(server.address()).port}`;
    await use(proxy);
    server.close().closeAllConnections();
  },
  settings: ({ reverseProxy }, use) => use({ DOGEAR_URL: reverseProxy.url }),
});

test.use({ signedInAs: "nobody" });

test("links, sign-in and live updates work behind a reverse proxy", { tag: "@long" }, async ({
  page,
  web,
  dogear,
  reverseProxy,
}) => {
  reverseProxy.upstream = web.url;
  const added = await dogear.run("user", "add", "editor@example.org", "--name", "Editor", "--json");
  const { url } = z.object({ url: z.string().startsWith(reverseProxy.url) }).parse(JSON.parse(added.stdout));
  await page.goto(url);
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("button", { name: "Join" }).click();
  await expect(page.getByRole("button", { name: "Account: Editor" })).toBeVisible();

  await page.getByRole("button", { name: /sample/i }).click();
  await page.waitForURL(`${reverseProxy.url}/courses/**`);
  const slug = new URL(page.url()).pathname.split("/")[2] ?? "";
  const status = page.getByRole("status", { name: "Status", includeHidden: true });
  await expect(status).toBeAttached();
  await dogear.run("generate", slug, "--yes", "--detach");
  await expect(status).toContainText("Queued");
});
