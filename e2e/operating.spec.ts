import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { z } from "zod";
import { doubleClickAcross } from "./support/double-click.ts";
import { test as base, expect } from "./support/test.ts";

interface Receiver {
  url: string;
  received: { body: string; headers: Record<string, string> }[];
}

const test = base.extend<{ receiver: Receiver }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  async receiver({}, use) {
    const received: Receiver["received"] = [];
    const server = createServer(async (request, response) => {
      const headers = z.record(z.string(), z.string()).parse(request.headers);
      received.push({ body: await text(request), headers });
      response.writeHead(received.length === 1 ? 204 : 503).end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = z.object({ port: z.number() }).parse(server.address());
    await use({ url: `http://127.0.0.1:${port}/in`, received });
    server.close().closeAllConnections();
  },
});

test.use({ settings: { DOGEAR_WEBHOOK_ALLOW: "127.0.0.1" } });

test("an admin adds a webhook, a worker signs its test, and the worker's death shows", {
  tag: "@long",
}, async ({ page, dogear, receiver }) => {
  await page.goto("/admin/webhooks");
  await page.getByRole("button", { name: "Add an endpoint" }).click();
  await page.getByLabel("Address").fill(receiver.url);
  await doubleClickAcross(
    page.getByRole("button", { name: "Add endpoint" }),
    page.getByText("Copy the signing secret"),
  );
  await page.mouse.click(5, 5);
  const secret = await page.getByRole("textbox", { name: "Signing secret" }).inputValue();
  await page.getByRole("button", { name: "Done" }).click();

  await page.getByRole("button", { name: "Send a test" }).click();
  const log = page.getByRole("list", { name: "Deliveries" });
  await expect(log).toContainText("Waits for a worker");
  const worker = await dogear.startWorker();
  await expect(log).toContainText("Delivered");
  const verified = receiver.received.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
  expect(verified).toMatchObject([{ type: "webhook.test" }]);
  await worker.prints(/"msg":"tried a webhook"/);
  expect(worker.output).not.toContain(secret);

  await page.getByRole("button", { name: "Send a test" }).click();
  await expect(log).toContainText("Retrying");
  await expect(page.getByText("Failing", { exact: true })).toBeVisible();

  await page.setViewportSize({ width: 390, height: 800 });
  for (const tab of await page.getByRole("navigation", { name: "Admin" }).getByRole("link").all())
    await expect(tab).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "Workers" }).click();
  await expect(page.getByText("Ready", { exact: true })).toBeVisible();
  await worker.kill("SIGKILL");
  await expect(page.getByText("No worker is running")).toBeVisible();
  await expect(page.getByText("Lost", { exact: true })).toBeVisible();
  expect(await (await page.request.get("/api/health")).json()).toEqual({ status: "ok", workers: 0 });
  expect(await (await page.request.get("/api/metrics")).text()).toContain('dogear_workers{state="dead"} 1');
});
