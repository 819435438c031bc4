import { once } from "node:events";
import { isLesson } from "@dogear/testing/course-answers";
import { courseFiles } from "@dogear/testing/course-files";
import { checkAccessibility } from "./support/check-accessibility.ts";
import { CoursePage } from "./support/course-page.ts";
import { expect, test } from "./support/test.ts";

test.use({ settings: { DOGEAR_MODEL: "", ANTHROPIC_API_KEY: "", ANTHROPIC_BASE_URL: "" } });

test("an admin connects a model, and a worker that was already running writes a course with it", {
  tag: "@long",
}, async ({ page, database, dogear, provider }) => {
  const { OPENAI_BASE_URL: address = "", OPENAI_API_KEY: key = "" } = provider.env("openai");
  await Promise.all([
    dogear.importFolder("bread", courseFiles([2, 2])),
    dogear.importFolder("soup", courseFiles([2])),
    dogear.startWorker(),
  ]);
  await page.goto("/admin/model");
  const dialog = page.getByRole("dialog");
  const press = (name: string) => dialog.getByRole("button", { name }).click();

  await page.getByRole("button", { name: "Connect a model" }).click();
  await dialog.getByLabel("Provider").selectOption("A server compatible with OpenAI");
  await dialog.getByLabel("Address").fill(address);
  await dialog.getByLabel("API key").fill("a-wrong-key");
  await press("List its models");
  await expect(dialog.getByRole("alert")).toContainText("key");
  await dialog.getByLabel("API key").fill(key);
  await press("List its models");
  await dialog.getByRole("combobox", { name: "Model" }).selectOption("gpt-4.1");
  await expect(dialog).toContainText("14 January 2027");
  await expect(dialog.getByLabel("Price of input")).toHaveAttribute("placeholder", "2");
  await dialog.getByLabel("Price of input").fill("1");
  await dialog.getByLabel("Price of output").fill("4");
  await dialog.getByLabel("Name", { exact: true }).fill("team");
  await dialog.getByLabel("Make it the default").uncheck();
  await press("Make a test call");
  await expect(dialog).toContainText("The model answered");
  await checkAccessibility(page, "connecting a model");
  await press("Save");

  const card = page.getByRole("listitem", { name: "team" });
  await expect(card).toContainText("$1 in and $4 out");
  await expect(card).toContainText("14 January 2027");
  await card.getByRole("button", { name: "Edit" }).click();
  await expect(dialog.getByRole("combobox", { name: "Model" })).toHaveValue("gpt-4.1");
  await expect(dialog.getByLabel("API key")).toHaveValue("");

  const course = await CoursePage.open(page, "bread");
  await course.click("Start");
  await expect(dialog).toContainText("Nothing is paid");
  await dialog.getByLabel("Write with").selectOption("team");
  await expect(dialog.getByRole("definition").first()).toContainText("openai:gpt-4.1");
  provider.script(() => ({ httpError: { status: 401, message: "This key was revoked." } }));
  await course.confirm("Start");
  await expect(course.progress).toContainText('Check the key of "team" under Admin → Model');
  await expect(course.progress).not.toContainText("restart");

  const thought = new AbortController();
  const hold = { after: 0, until: once(thought.signal, "abort") };
  provider.script(({ subject }) => ({ reasoning: { tokens: 50 }, ...(isLesson(subject) && { hold }) }));
  await course.go("Resume", "openai:gpt-4.1");
  await expect(course.progress).toContainText("The model is thinking");
  await expect(course.lesson("1.1")).toContainText("Thinking");
  thought.abort();
  await course.expectComplete(4);
  await expect(course.lesson("1.1")).not.toContainText("Simulated");
  expect(provider.requests.length).toBeGreaterThan(4);

  await test.step("a second connection does not take the place of a default that is set meanwhile", async () => {
    await page.goto("/admin/model");
    await page.getByRole("button", { name: "Connect a model" }).click();
    await dialog.getByLabel("Provider").selectOption("A server compatible with OpenAI");
    await dialog.getByLabel("Address").fill(address);
    await dialog.getByLabel("API key").fill(key);
    await press("List its models");
    await dialog.getByRole("combobox", { name: "Model" }).selectOption("gpt-4.1");
    await expect(dialog.getByLabel("Make it the default")).toBeChecked();
    await database.prisma.modelConnection.updateMany({ data: { isDefault: true } });
    await expect(dialog.getByLabel("Make it the default")).not.toBeChecked();
    await dialog.getByLabel("Price of input").fill("0");
    await dialog.getByLabel("Price of output").fill("0");
    await press("Save");
    await expect(dialog).toBeHidden();
  });

  await test.step("a model that costs nothing is shown as free", async () => {
    await (await CoursePage.open(page, "soup")).click("Start");
    await dialog.getByLabel("Write with").selectOption("gpt-4.1");
    await expect(dialog).toContainText("Writes 2 lessons, free");
    await expect(dialog).not.toContainText("$0.00");
  });
});
