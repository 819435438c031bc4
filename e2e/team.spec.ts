import type { Page } from "@playwright/test";
import { doubleClickAcross } from "./support/double-click.ts";
import { PASSWORD } from "./support/sign-in.ts";
import { expect, test } from "./support/test.ts";

test.use({ signedInAs: "nobody" });

async function signIn(page: Page, email: string, password: string): Promise<void> {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

test("the first admin invites a viewer, who can only watch, and removes them", async ({
  page,
  web,
  pageAs,
}) => {
  await page.goto("/");
  await expect(page.getByText("There is no admin yet")).toBeVisible();

  await page.goto(await web.process.prints(/http:\S+\/setup#[\w-]{43}/));
  await page.getByLabel("Your name").fill("Admin");
  await page.getByLabel("Email").fill("admin@example.org");
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("button", { name: "Create account" }).click();

  await page.getByRole("link", { name: "Admin", exact: true }).click();
  await page.getByRole("button", { name: "Invite" }).click();
  await expect(page.getByRole("dialog")).toContainText("DOGEAR_HOST");
  await page.getByRole("textbox", { name: "Email" }).fill("viewer@example.org");
  await page.getByRole("radio", { name: "Viewer" }).check();
  await doubleClickAcross(
    page.getByRole("button", { name: "Make link" }),
    page.getByText("Pass this link on"),
  );
  const invitation = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const viewer = await pageAs("nobody");
  await viewer.goto(invitation);
  await viewer.getByLabel("Your name").fill("Viewer");
  await viewer.getByLabel("Password").fill(PASSWORD);
  await viewer.getByRole("button", { name: "Join" }).click();
  await viewer.getByRole("button", { name: "Account: Viewer" }).click();
  await viewer.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(viewer).toHaveURL("/sign-in");

  await viewer.goto("/sign-in?next=//localhost:1/");
  await signIn(viewer, "viewer@example.org", "not the password");
  await expect(viewer.getByText("do not match")).toBeVisible();
  await signIn(viewer, "viewer@example.org", PASSWORD);
  await expect(viewer, "another site is not a place to come back to").toHaveURL("/");

  const byName = web.url.replace("127.0.0.1", "localhost");
  await viewer.goto(`${byName}/admin/people?from=mail`);
  await signIn(viewer, "viewer@example.org", PASSWORD);
  await expect(viewer).toHaveURL(`${byName}/admin/people?from=mail`);
  await expect(viewer.getByText("This page is for admins")).toBeVisible();
  const createSample = () => viewer.request.post("/api/trpc/course.createSample", { data: {} });
  expect((await createSample()).status()).toBe(403);

  await page.reload();
  await page.getByRole("button", { name: "Manage viewer@example.org" }).click();
  await page.getByRole("menuitem", { name: "Remove" }).click();
  await page.getByRole("button", { name: "Remove" }).click();
  await expect(page.getByText("viewer@example.org")).toHaveCount(0);
  expect((await createSample()).status()).toBe(401);
  // The page also asks by itself, every so often, whether it is still signed in.
  const signInAgain = viewer.getByRole("heading", { name: "Sign in" });
  await viewer.getByRole("link", { name: "See all courses" }).or(signInAgain).click();
  await expect(signInAgain).toBeVisible();
});
