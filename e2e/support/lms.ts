import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";

export const LMS_URL = "http://lms.localhost";

const RUNTIME = readFileSync(
  new URL("../../node_modules/scorm-again/dist/scorm12.js", import.meta.url),
  "utf8",
);

/** A learning management system: scorm-again's run-time, with a package in a frame two levels down. */
export class Lms {
  readonly #page: Page;

  private constructor(page: Page) {
    this.#page = page;
  }

  static async upload(page: Page, zip: Uint8Array): Promise<Lms> {
    const files = unzipSync(zip);
    const start = /<resource .*href="(.*?)"/.exec(
      Buffer.from(files["imsmanifest.xml"] ?? []).toString(),
    )?.[1];
    const frame = (src: string) =>
      `<body style="margin:0"><iframe src="${src}" style="border:0;display:block;width:100vw;height:100vh"></iframe>`;
    const site: Record<string, string | Uint8Array> = { "": "<body>", "frame.html": frame(`sco/${start}`) };
    for (const [path, bytes] of Object.entries(files)) site[`sco/${path}`] = bytes;
    await page.route(`${LMS_URL}/**`, (route) => {
      const path = new URL(route.request().url()).pathname.slice(1);
      const contentType = { css: "text/css", js: "text/javascript", png: "image/png" }[
        path.split(".")[1] ?? ""
      ];
      const body = site[path];
      return route.fulfill({
        status: body ? 200 : 404,
        body: Buffer.from(body ?? ""),
        contentType: contentType ?? "text/html",
      });
    });
    return new Lms(page);
  }

  get sco() {
    return this.#page.frameLocator("iframe").frameLocator("iframe");
  }

  /** Begins a session from what an LMS would have kept. Every call that the run-time refuses is noted. */
  async launch(cmi: object = {}): Promise<void> {
    await this.#page.goto(LMS_URL);
    await this.#page.addScriptTag({ content: RUNTIME });
    await this.#page.evaluate(`
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(${JSON.stringify(cmi)});
      window.refused = [];
      for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
        const call = API[name].bind(API);
        API[name] = (...values) => {
          const answer = call(...values);
          if (API.lastErrorCode !== "0") refused.push([name, ...values, API.lastErrorCode].join(" "));
          return answer;
        };
      }
      document.body.style.margin = 0;
      document.body.innerHTML = '<iframe src="frame.html" style="border:0;display:block;width:100vw;height:100vh"></iframe>';
    `);
  }

  /** Takes the frame away, as an LMS does when a learner leaves. */
  async close(): Promise<void> {
    await this.#page.evaluate(`document.querySelector("iframe").src = "about:blank"`);
    await this.#page.waitForFunction("API.isTerminated()");
  }

  record(): Promise<{ core: Record<string, unknown>; suspend_data: string; refused: string[] }> {
    return this.#page.evaluate("({ ...API.renderCMIToJSONObject().cmi, refused })");
  }
}
