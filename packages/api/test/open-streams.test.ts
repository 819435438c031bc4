import { createSampleCourse } from "@dogear/course";
import { expect } from "vitest";
import { setPassword } from "../src/team/passwords.ts";
import { changeRole } from "../src/team/people.ts";
import { createToken, revokeToken } from "../src/team/tokens.ts";
import { listen, type Site, test, Visitor } from "./site.ts";

const email = "editor@example.org";

async function watch(visitor: Visitor, path: string) {
  const stream = listen(await visitor.fetch(path));
  await stream.until('data: {"');
  return stream;
}

async function prepare(site: Site) {
  const { slug } = await createSampleCourse(site.db, "the operator");
  const browser = await site.join("editor");
  const { token } = await createToken(site.operator, email, { name: "nightly" });
  const script = site.visitor({ authorization: `Bearer ${token}` });
  const subscribe = async (visitor: Visitor, name: string) => {
    const input = JSON.stringify(name === "overview" ? {} : { slug });
    const stream = listen(await visitor.fetch(`/api/trpc/live.${name}?input=${input}`));
    await stream.until("\n\ndata: ");
    return stream;
  };
  return { slug, browser, script, subscribe, events: () => watch(script, `/api/v1/courses/${slug}/events`) };
}

test("removing someone ends their streams and tokens on every dashboard, and nobody else's", async ({
  site,
}) => {
  const { slug, browser, script, subscribe, events } = await prepare(site);
  const admin = await site.join("admin");
  const streams = await Promise.all([
    events(),
    ...["course", "overview", "timeline"].map((name) => subscribe(browser, name)),
  ]);
  const bystander = await subscribe(admin, "course");

  await new Visitor(site.openDashboard(), admin.headers).call("team.remove", { email });
  expect((await browser.call("me.get")).status).toBe(401);
  expect((await script.fetch("/api/v1/courses")).status).toBe(401);
  await Promise.all(streams.map((stream) => stream.ended()));

  const { data } = await admin.call("run.quote", { slug });
  expect((await admin.call("run.start", { token: Object(data).token, slug })).status).toBe(200);
  await bystander.until('"status":"queued"');
  await admin.call("signOut");
  await bystander.ended();
});

test("revoking a token, resetting a password and losing a role each end what they should", async ({
  site,
}) => {
  const { browser, subscribe, events } = await prepare(site);
  const [byToken, bySession] = [await events(), await subscribe(browser, "course")];
  await revokeToken(site.operator, email, "nightly");
  await byToken.ended();
  await changeRole(site.operator, email, "viewer");
  await bySession.ended();

  const asViewer = await subscribe(browser, "course");
  await setPassword(site.operator, email, "a different password");
  await asViewer.ended();
});

test("a stream that cannot begin, or whose course goes, says why in the form that tRPC's client reads", async ({
  site,
}) => {
  const { slug, browser, subscribe } = await prepare(site);
  const stream = await subscribe(browser, "course");
  await site.db.prisma.workspace.delete({ where: { slug } });
  const again = listen(await browser.fetch(`/api/trpc/live.course?input=${JSON.stringify({ slug })}`));
  for (const each of [stream, again]) {
    await each.until('event: serialized-error\ndata: {"message":"There is no course');
    await each.ended();
  }
});
