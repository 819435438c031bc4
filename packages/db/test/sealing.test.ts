import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { seal, secretFile, unseal } from "../src/index.ts";

function moveToNewMachine() {
  const folder = mkdtempSync(join(tmpdir(), "dogear-sealing-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  vi.stubEnv("DOGEAR_HOME", join(folder, "home"));
}

beforeEach(moveToNewMachine);
afterEach(() => void vi.unstubAllEnvs());

test("the first use makes a secret that only its owner can read, and no two sealings look alike", () => {
  const sealed = seal("sk-pässword", "a key");
  expect(statSync(secretFile()).mode & 0o777).toBe(0o600);
  expect(seal("sk-pässword", "a key")).not.toBe(sealed);
  expect(unseal(sealed, "a key")).toBe("sk-pässword");
});

test("what was altered, or is put to another purpose, does not open", () => {
  const sealed = seal("sk-key", "a key");
  const flipped = sealed.slice(0, 20) + (sealed[20] === "A" ? "B" : "A") + sealed.slice(21);
  for (const text of [flipped, sealed.slice(0, -4), "1.", "", "sk-key"])
    expect(unseal(text, "a key")).toBeUndefined();
  expect(unseal(sealed, "a webhook")).toBeUndefined();
});

test("another machine opens it only when DOGEAR_SECRET holds what the first one's file does", () => {
  const sealed = seal("sk-key", "a key");
  const secret = readFileSync(secretFile(), "utf8");
  moveToNewMachine();
  expect(unseal(sealed, "a key")).toBeUndefined();

  vi.stubEnv("DOGEAR_SECRET", secret);
  expect(unseal(sealed, "a key")).toBe("sk-key");
  seal("sk-another", "a key");
  expect(existsSync(secretFile())).toBe(false);
});

test("a machine that takes up a team's secret still opens what it sealed alone", () => {
  const sealed = seal("sk-key", "a key");
  vi.stubEnv("DOGEAR_SECRET", "s".repeat(32));
  expect(unseal(sealed, "a key")).toBe("sk-key");
});

test("a secret that is too short seals nothing, and its file is not replaced", () => {
  seal("sk-key", "a key");
  writeFileSync(secretFile(), "cut");
  expect(() => seal("sk-key", "a key")).toThrow(/cut short/);
  expect(readFileSync(secretFile(), "utf8")).toBe("cut");

  vi.stubEnv("DOGEAR_SECRET", "short");
  expect(() => seal("sk-key", "a key")).toThrow(/DOGEAR_SECRET/);
});
