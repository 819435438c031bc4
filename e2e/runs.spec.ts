import { fileURLToPath } from "node:url";
import type { FakeProvider } from "@dogear/testing/fake-provider";
import { checkAccessibility } from "./support/check-accessibility.ts";
import { CoursePage } from "./support/course-page.ts";
import { expect, test } from "./support/test.ts";

test.use({ signedInAs: "editor" });

const example = (name: string) => fileURLToPath(new URL(`../examples/${name}.ts`, import.meta.url));

const OFFER = "<b>My</b> **last** word, and I say it with all the goodwill in the world, is the one before.";

/** Every turn says the same. The fourth stops part-way, and so does each one after it, until it is let go. */
function holdFourthTurn(provider: FakeProvider) {
  const [fourth, later] = [gate(), gate()];
  let turn = 0;
  provider.script(() => ({
    text: OFFER,
    ...(++turn >= 4 && { hold: { after: 60, until: (turn === 4 ? fourth : later).opened } }),
  }));
  return { fourth: fourth.open, rest: later.open };
}

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

test("a negotiation is watched live, paused in mid-turn and resumed with the button", async ({
  page,
  dogear,
  provider,
}) => {
  const release = holdFourthTurn(provider);
  await dogear.run("run", example("negotiation"), "--input", '{"rounds":1}', "--detach");
  await page.goto("/");
  await page.getByRole("list", { name: "Courses" }).getByRole("link", { name: "negotiation" }).click();
  const run = new CoursePage(page);
  await expect(run.progress).toContainText("Waiting for a worker");
  dogear.spawn("worker", "--workflows", example("negotiation"));

  await page.getByRole("link", { name: "Conversation", exact: true }).click();
  const messages = page.getByRole("list", { name: "Messages" }).getByRole("listitem");
  const agents = page.getByRole("list", { name: "Agents" });
  await expect(messages).toHaveCount(3);
  await expect(messages.first()).toContainText(`seller to buyer`);
  await expect(messages.first()).toContainText(OFFER);
  await expect(page.getByRole("article", { name: "Draft of buyer" })).toContainText(
    "<b>My</b> **last** word",
  );
  await agents.getByRole("button", { name: /^buyer.*Working on offer/ }).click();
  await expect(page.getByRole("list", { name: "Call stack" }).getByRole("listitem")).toHaveText([
    "negotiate",
    "delivery",
    "round 1",
  ]);
  await page.getByRole("button", { name: 'agreed {"price":700}' }).click();
  await checkAccessibility(page, "a conversation");

  release.fourth();
  await expect(page.getByRole("article", { name: "Draft of seller" })).toBeVisible();
  await run.click("Pause");
  await expect(run.status).toContainText("Paused");
  await expect(agents).toContainText("Stopped at offer");
  await expect(agents).not.toContainText("Working");

  await page.getByRole("link", { name: "Checkpoints" }).click();
  await expect(page.getByRole("list", { name: "Checkpoints" })).toContainText("4 steps, 4 turns");
  await checkAccessibility(page, "a run's checkpoints");
  await page.getByRole("link", { name: "Timeline" }).click();
  await page.getByRole("button", { name: "Expand all" }).click();
  await page.getByRole("treeitem", { name: "Message: offer" }).first().click();
  await expect(page.getByRole("complementary", { name: "Inspector" })).toContainText(OFFER);
  await checkAccessibility(page, "a run's timeline");

  await page.getByRole("link", { name: "Conversation", exact: true }).click();
  release.rest();
  await run.click("Resume");
  await expect(run.dialog).toContainText("Keeps 4 steps, 4 turns");
  await checkAccessibility(page, "resuming a run");
  await run.confirm("Resume");
  await expect(run.status).toContainText("Completed");
  await expect(messages).toHaveCount(6);
  await page.getByRole("link", { name: "Progress" }).click();
  await expect(page.getByRole("region", { name: "Result" })).toContainText('"warranty": 21');
});

test("an editor answers a workflow's question, starts another from its form, and sends that an event", async ({
  page,
  pageAs,
  dogear,
  web,
}) => {
  dogear.spawn("worker", "--workflows", example("approval"), example("order"));
  await dogear.run("run", example("approval"), "--detach");
  await page.goto("/");
  const urgent = page.getByRole("region", { name: "Needs a person" });
  await expect(urgent).toContainText("Publish this announcement?");
  await urgent.getByRole("link", { name: "Answer" }).click();

  const viewer = await pageAs("viewer");
  await viewer.goto(`${web.url}/runs/announcement`);
  await expect(viewer.getByRole("button", { name: "Approve" })).toBeDisabled();

  await page.getByLabel("Comment").fill("Good to go");
  await checkAccessibility(page, "a question");
  await page.getByRole("button", { name: "Approve" }).click();
  await expect(viewer.getByRole("region", { name: "Result" })).toContainText(
    '"approvedBy": "editor@example.org',
  );
  await page.getByRole("link", { name: "Timeline" }).click();
  await page.getByRole("treeitem", { name: /^Approved: Publish/ }).click();
  await expect(page.getByRole("complementary", { name: "Inspector" })).toContainText("Good to go");
  await expect(page).toHaveURL(/&at=/);

  await page.goto("/");
  await page.getByRole("button", { name: "Run a workflow" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Workflow").selectOption("order");
  await dialog.getByRole("button", { name: "Start" }).click();
  await expect(dialog.getByLabel("Item")).toBeFocused();
  await page.keyboard.type("rye starter");
  await dialog.getByRole("button", { name: "Start" }).click();
  const event = page.getByRole("region", { name: "The event paid" });
  await event.getByLabel("Amount").fill("12.5");
  await event.getByRole("button", { name: "Send" }).click();
  await expect(page.getByRole("region", { name: "Result" })).toContainText(/1 × rye starter.*12\.5/s);
});
