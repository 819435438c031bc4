import assert from "node:assert/strict";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { z } from "zod";
import type { Consumer } from "./consumer.ts";
import { COURSE, requireSourcesRead } from "./course.ts";

const ACCOUNT = { email: "admin@example.org", password: "flour water salt time" };

async function get(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.ok) assert.fail(`${url} answered ${response.status}: ${await response.text()}`);
  return response;
}

export async function checkDashboard(consumer: Consumer): Promise<string> {
  await consumer.dogear(
    ["user", "add", ACCOUNT.email, "--role", "admin", "--password-stdin"],
    ACCOUNT.password,
  );
  const start = consumer.spawn(["start", "--port", "0"]);
  const exited = once(start, "exit");
  try {
    assert(start.stdout);
    for await (const line of createInterface(start.stdout)) {
      const url = /ready at (\S+)/.exec(line)?.[1];
      if (url) return await useDashboard(url);
    }
    return assert.fail("`dogear start` ended before it was ready.");
  } finally {
    start.kill("SIGTERM");
    await exited;
  }
}

async function useDashboard(url: string): Promise<string> {
  const health = await (await get(`${url}/api/health`)).json();
  assert.deepEqual(health, { status: "ok", workers: 1 });

  const signedIn = await get(`${url}/api/auth/signIn`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(ACCOUNT),
  });
  const headers = { cookie: signedIn.headers.getSetCookie()[0]?.split(";")[0] ?? "" };

  const body = new FormData();
  body.set("name", "Uploaded");
  for (const [path, contents] of Object.entries(COURSE)) body.append("folder", new File([contents], path));
  await get(`${url}/api/trpc/files.upload`, { method: "POST", headers, body });
  const course = await (await get(`${url}/api/v1/courses/uploaded`, { headers })).json();
  requireSourcesRead(z.object({ warnings: z.array(z.string()) }).parse(course).warnings);

  const assets = new Set<string>();
  // One page is made at the build, and the other at the request.
  for (const path of ["/sign-in", "/courses/uploaded"]) {
    const page = await get(url + path, { headers });
    assert.match(page.headers.get("content-security-policy") ?? "", /script-src 'self' 'unsafe-inline';/);
    for (const [asset] of (await page.text()).matchAll(/\/_next\/static\/[^"\\]+/g)) assets.add(asset);
  }
  for (const ending of [".js", ".css"]) assert([...assets].some((asset) => asset.endsWith(ending)));
  for (const asset of assets) await (await get(url + asset)).arrayBuffer();
  return `a worker, sign-in, an upload, 2 pages and ${assets.size} static files`;
}
