import { FILE_FORMATS } from "@dogear/export/formats";
import { courseFiles } from "@dogear/testing/course-files";
import { strFromU8, unzipSync } from "fflate";
import { checkAccessibility } from "./support/check-accessibility.ts";
import { CoursePage } from "./support/course-page.ts";
import { expect, test } from "./support/test.ts";

const [BEFORE, AFTER] = ["Add some water.", "Add 350 grams of water."];
const COMMENT = "How <b>much</b> water?";
const QUIZ =
  "questions:\n  - question: What comes first?\n    options: [{ text: Water }, { text: Flour, correct: true }]\n";

test("a comment left through a link is revised by the model, accepted, signed off, and in every export", async ({
  page,
  pageAs,
  dogear,
  provider,
}) => {
  await dogear.importFolder("bread", {
    ...courseFiles([2]),
    "lessons/1.1-technique-1.md": `# Technique 1\n\nWeigh the **flour** first.\n\n${BEFORE}\n`,
    "assessments/quiz-1.yaml": QUIZ,
  });
  const edits = [{ find: BEFORE, replace: AFTER }];
  provider.script(() => ({ text: JSON.stringify({ edits, summary: "Gave the amount." }) }));
  const [course, guest] = await Promise.all([
    CoursePage.open(page, "bread"),
    pageAs("nobody"),
    dogear.startWorker(),
  ]);
  const player = guest.frameLocator("iframe");
  const theirs = guest.getByRole("region", { name: "Comments" });

  await test.step("an editor makes a link", async () => {
    await course.click("Share");
    await expect(course.dialog).toContainText("Links work only on this computer");
    await page.getByLabel("Who is it for?").fill("Test readers");
    await page.getByLabel("Allow comments").check();
    await course.click("Make the link");
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await course.confirm("Done");

    const asked: string[] = [];
    guest.on("request", (request) => asked.push(request.url(), request.headers().referer ?? ""));
    expect((await guest.goto(link))?.headers()).toMatchObject({
      "referrer-policy": "no-referrer",
      "x-robots-tag": "noindex, nofollow",
      "cache-control": "private, no-store",
    });
    await expect(player.getByText(BEFORE)).toBeAttached();
    expect(asked.filter((url) => !url.endsWith(link)).join()).not.toContain(new URL(link).hash.slice(1));
  });

  await test.step("its holder comments on a passage, and takes the quiz", async () => {
    await player.getByText(BEFORE).click({ clickCount: 3 });
    await guest.getByRole("button", { name: "Comment on the selection" }).click();
    await theirs.getByLabel("Your name").fill("A reader");
    await theirs.getByRole("textbox", { name: "Comment" }).fill(COMMENT);
    await guest.keyboard.press("Control+Enter");
    await expect(theirs.getByRole("listitem")).toContainText(COMMENT);
    await checkAccessibility(guest, "a shared course");

    await player.getByRole("link", { name: "Quiz" }).click();
    await player.getByLabel("Flour").check();
    await player.getByRole("button", { name: "Check answers" }).click();
    await expect(player.getByText("Score: 1/1")).toBeVisible();
    await theirs.getByRole("button", { name: "1.1 Technique 1 (1)" }).click();
  });

  await test.step("the model revises the lesson, and the editor accepts that and signs it off", async () => {
    await course.lesson("1.1").click();
    await expect(page.getByRole("region", { name: "Comments" })).toContainText(COMMENT);
    await course.click("Revise from these comments");
    await course.click("See the price");
    await course.confirm("Suggest changes");
    await page.getByRole("button", { name: /^Accept all/ }).click();
    await expect(page.getByRole("article")).toContainText(AFTER);
    expect(provider.requests.map(({ prompt }) => prompt)).toEqual([
      expect.stringMatching(/How .*much.* water\?/),
    ]);
    await course.click("Sign off");
    await expect(page.getByRole("region", { name: "Sign-off" })).toContainText("Signed off by admin");
  });

  for (const format of FILE_FORMATS) {
    const bytes = await (await page.request.get(`/api/v1/courses/bread/export?format=${format}`)).body();
    const files = format === "html" ? [bytes] : Object.values(unzipSync(bytes));
    const text = files.map((file) => strFromU8(file)).join();
    expect(text, format).toContain(AFTER);
    expect(text, format).not.toMatch(/some water|A reader/);
  }

  await test.step("the guest sees the new text, until the link is revoked", async () => {
    await guest.getByRole("button", { name: "Show the latest" }).click();
    await expect(player.getByText(AFTER)).toBeVisible();
    await course.click("Share");
    await page.getByRole("button", { name: "Revoke the link for Test readers" }).click();
    await page.getByRole("button", { name: "Revoke for good" }).click();
    await expect(guest.getByRole("heading", { level: 1 })).toHaveText("This link has been withdrawn");
  });
});
