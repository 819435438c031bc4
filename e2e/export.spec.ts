import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ILLUSTRATED_TITLE, illustratedCourse, OTHER_KINDS } from "@dogear/testing/illustrated-course";
import type { FrameLocator, Page } from "@playwright/test";
import { LMS_URL, Lms } from "./support/lms.ts";
import { expect, test } from "./support/test.ts";

const press = (sco: FrameLocator | Page, name: string) => sco.getByRole("button", { name }).click();
const title = (sco: FrameLocator | Page) => sco.getByRole("heading", { level: 1 });

async function answer(sco: FrameLocator, option: number): Promise<void> {
  await sco.getByRole("radio").nth(option).check();
  await press(sco, "Verificar respostas");
}

async function answerOtherKinds(sco: FrameLocator, ticked: string[], typed: string): Promise<void> {
  for (const name of ticked) await sco.getByRole("checkbox", { name }).check();
  await sco.getByRole("radio", { name: "Verdadeiro" }).check();
  await sco.getByRole("textbox", { name: "Que proteína estica?" }).fill(typed);
  await press(sco, "Verificar respostas");
}

test.describe("the dashboard", () => {
  test.use({ signedInAs: "viewer" });

  test("tells a viewer what is missing, and downloads a page that needs no network", async ({
    page,
    dogear,
  }, info) => {
    const { "lessons/2.1-vapor.md": _, ...files } = illustratedCourse();
    await dogear.importFolder("pão", files);
    await page.goto("/courses/pao");
    await press(page, "Export");
    await expect(page.getByRole("list", { name: "Missing" })).toHaveText("Lesson 2.1 is not written.");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    expect(download.suggestedFilename()).toBe("pao.html");
    await download.saveAs(info.outputPath("pao.html"));

    await page.context().setOffline(true);
    await page.goto(pathToFileURL(info.outputPath("pao.html")).href);
    await expect(page).toHaveTitle(ILLUSTRATED_TITLE);
    const drawn = await page
      .locator("img")
      .evaluateAll((all: HTMLImageElement[]) => all.map((img) => img.naturalWidth > 0));
    expect(drawn).toEqual([true, true, true]);
  });
});

test.describe("a SCORM package", () => {
  test.use({ baseURL: LMS_URL, storageState: { cookies: [], origins: [] } });

  test("reports bookmark, completion and score to an LMS, and works without one", async ({
    page,
    dogear,
  }) => {
    const folder = await dogear.writeFolder("pao", { ...illustratedCourse(), ...OTHER_KINDS });
    await dogear.run("export", folder, "--format", "scorm", "--out", "pao.zip");
    const lms = await Lms.upload(page, await readFile(join(dogear.cwd, "pao.zip")));
    const { sco } = lms;

    await test.step("a first sitting", async () => {
      await lms.launch();
      await expect(title(sco)).toHaveText('1.1 Água < farinha & "sal"');
      await sco.getByRole("link", { name: "as dobras" }).click();
      await press(sco, "Próximo");
      await answerOtherKinds(sco, ["Sal", "Frio"], " ");
      await expect(sco.getByText("Responda a todas as perguntas primeiro.").first()).toBeVisible();
      await answerOtherKinds(sco, [], "GLÚTEN.");
      await expect(sco.getByText("Pontuação: 2/3")).toBeVisible();
      await lms.close();
      expect(await lms.record()).toMatchObject({
        core: {
          lesson_location: "quiz-1",
          lesson_status: "incomplete",
          exit: "suspend",
          score: { raw: "50" },
        },
        interactions: {
          0: { type: "choice", student_response: "a,c", result: "correct" },
          1: { id: "quiz-1-q2", type: "true-false", student_response: "t", result: "wrong" },
          2: { type: "fill-in", student_response: "GLÚTEN.", result: "correct" },
        },
        refused: [],
      });
    });
    const { suspend_data } = await lms.record();
    const saved = {
      suspend_data,
      core: { lesson_location: "quiz-1", lesson_status: "incomplete", entry: "resume" },
    };

    async function finishCourse(lastAnswer: number): Promise<void> {
      await press(sco, "Próximo");
      await press(sco, "Próximo");
      await answer(sco, lastAnswer);
      await sco.getByRole("link", { name: "Projeto final" }).click();
      await expect(sco.getByText("Curso concluído")).toBeVisible();
    }

    await test.step("a second goes on from there, and a worse try costs nothing", async () => {
      await lms.launch(saved);
      await expect(sco.getByText("Pontuação: 2/3")).toBeVisible();
      await expect(sco.getByRole("textbox")).toHaveValue("GLÚTEN.");
      await press(sco, "Tentar novamente");
      await answerOtherKinds(sco, ["Sal"], "gluten");
      await expect(sco.getByText("Pontuação: 0/3")).toBeVisible();
      await finishCourse(1);
      await press(sco, "Salvar e sair");
      await expect(sco.getByRole("alert")).toContainText("O seu progresso foi salvo.");
      expect(await lms.record()).toMatchObject({
        core: { lesson_status: "completed", score: { raw: "75", min: "0", max: "100" } },
        refused: [],
      });
    });

    await test.step("the LMS's mastery score decides between passed and failed", async () => {
      await lms.launch({ ...saved, student_data: { mastery_score: "70" } });
      await expect(title(sco)).toHaveText("Questionário: Massa <1>");
      expect((await lms.record()).core).toMatchObject({ score: { raw: "" } });
      await finishCourse(0);
      expect((await lms.record()).core).toMatchObject({ lesson_status: "failed", score: { raw: "50" } });
      await press(sco, "Anterior");
      await press(sco, "Tentar novamente");
      await answer(sco, 1);
      expect(await lms.record()).toMatchObject({ core: { lesson_status: "passed" }, refused: [] });
    });

    await test.step("in review mode it records nothing, and says so", async () => {
      await lms.launch({ ...saved, core: { ...saved.core, lesson_mode: "review" } });
      await press(sco, "Próximo");
      await expect(sco.getByRole("alert")).toHaveText("Nada do que você fizer aqui está sendo registrado.");
      await press(sco, "Fechar");
      await expect(sco.getByRole("alert")).toHaveText(/^Nada do que .* fechar esta janela.$/);
      expect(await lms.record()).toMatchObject({ ...saved, refused: [] });
    });

    await test.step("with no LMS, the browser keeps the place", async () => {
      await page.goto("/sco/index.html");
      await press(page, "Próximo");
      await page.reload();
      await expect(title(page)).toHaveText("1.2 Dobras");
    });
  });
});

test("the dashboard shows a lesson's formulas, pictures and HTML, and leaves its prices alone", async ({
  page,
  dogear,
}) => {
  const lesson = "From $5 to $10, with $\\frac{a*b*c}{2}$ of water.\n";
  await dogear.importFolder("pão", { ...illustratedCourse(), "lessons/2.1-vapor.md": lesson });
  await page.goto("/courses/pao");
  await page.getByRole("link", { name: /Vapor/ }).click();
  await expect(page.locator("article math mfrac")).toBeVisible();
  await expect(page.getByRole("article")).toContainText("From $5 to $10, with");

  await page.goBack();
  await page.getByRole("link", { name: /Água/ }).click();
  for (const name of ["Miolo aberto", /^Diagram: .*Modelar & assar/])
    await expect(page.getByRole("img", { name })).not.toHaveJSProperty("naturalWidth", 0);
  await page.getByText("E se grudar?").click();
  await expect(page.getByText("Molhe as mãos.")).toBeVisible();
});
