import { illustratedCourse, png } from "@dogear/testing/illustrated-course";
import { checkAccessibility } from "./support/check-accessibility.ts";
import { expect, test } from "./support/test.ts";

test("a course's page comes drawn for those signed in, and its cover and credits reach a learner", async ({
  page,
  dogear,
  pageAs,
}) => {
  await dogear.importFolder("pao", {
    ...illustratedCourse(),
    "sources/open.md": "# Open baking\n\nAuthor: The guild\n\nShared under CC BY 4.0.\n",
  });
  const sent = async ({ request }: typeof page, path: string) =>
    (await request.get(path, { headers: { accept: "text/html" } })).text();

  await page.goto("/courses/pao/publishing");
  await page.getByRole("textbox", { name: "Author" }).fill("The bread school");
  await page.getByRole("textbox", { name: "Accent colour" }).fill("yelow");
  await page
    .getByRole("group", { name: "Cover picture" })
    .locator("input")
    .setInputFiles({ name: "loaf.png", mimeType: "image/png", buffer: png(30, 20) });
  await page.getByRole("button", { name: "Credit sources/open.md" }).click();
  await expect(page.getByRole("textbox", { name: "Title" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: "Accent colour" })).toBeFocused();
  await page.getByRole("textbox", { name: "Accent colour" }).fill("yellow");
  await checkAccessibility(page, "publishing");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();

  const exported = await sent(page, "/api/v1/courses/pao/export?format=html");
  for (const shown of ["The bread school", "Open baking", "The guild", png(30, 20).toString("base64")])
    expect(exported).toContain(shown);

  expect(await sent(page, "/courses/pao")).toMatch(/Still loading….*<div inert.*>Dobras</s);
  expect(await sent(await pageAs("nobody"), "/courses/pao")).not.toContain("Dobras");
});
