import { afterEach, expect, test, vi } from "vitest";
import { allowedWebhookTargets } from "../src/env.ts";
import { checkTarget } from "../src/services/outbound/check-target.ts";

// The check connects to nothing, and here it asks no real resolver either.
function check(url: string, { allowed = [], answers = [] }: { allowed?: string[]; answers?: string[] } = {}) {
  return checkTarget(url, { allowed, resolve: async () => answers });
}

const PUBLIC = "93.184.215.14";
const PUBLIC_V6 = "2606:2800:21f:cb07::1";
const REFUSED = { code: "private-target" };

afterEach(() => vi.unstubAllEnvs());

test.for([
  ["loopback", ["127.0.0.1", "127.8.9.10", "[::1]"]],
  ["private", ["10.0.0.1", "172.16.0.1", "172.31.255.255", "192.168.1.1", "[fd00::1]", "[fec0::1]"]],
  ["link-local", ["169.254.1.1", "[fe80::1]"]],
  ["unspecified", ["0.0.0.0", "0", "[::]"]],
  ["shared and reserved", ["100.64.0.1", "192.0.2.1", "198.18.0.1", "240.0.0.1", "[2001:db8::1]"]],
  ["multicast and broadcast", ["224.0.0.1", "255.255.255.255", "[ff02::1]"]],
  [
    "wrapped IPv4",
    ["[::ffff:127.0.0.1]", "[::ffff:a00:1]", "[::a00:1]", "[64:ff9b::a00:1]", "[2002:a00:1::]"],
  ],
  [
    "oddly spelled",
    ["2130706433", "0x7f.1", "0177.0.0.1", "127.1", "127.0.0.1.", "%31%30.0.0.1", "①⓪.0.0.1"],
  ],
] as const)("%s addresses are refused", async ([, hosts]) => {
  for (const host of hosts) {
    await expect(check(`http://${host}/`, { answers: [PUBLIC] }), host).rejects.toMatchObject(REFUSED);
  }
});

test("a public target comes back with the addresses that were checked", async () => {
  const answers = [PUBLIC, PUBLIC_V6];
  expect((await check("https://hooks.example/in", { answers })).addresses).toEqual(answers);
  expect((await check(`https://[${PUBLIC_V6}]:8443/`)).addresses).toEqual([PUBLIC_V6]);
});

test.for(["10.0.0.1", "::ffff:10.0.0.1", "fe80::1%eth0"])(
  "one answer of %s refuses the name",
  async (answer) => {
    await expect(check("https://hooks.example/", { answers: [PUBLIC, answer] })).rejects.toMatchObject(
      REFUSED,
    );
  },
);

test("the operator's list allows what it names, and no more", async () => {
  const allowed = ["hooks.internal", "127.0.0.1", "10.2.0.0/16", "fd00:1::/32"];
  const answers = ["192.168.0.9"];
  for (const host of ["HOOKS.internal.", "127.0.0.1", "[::ffff:127.0.0.1]", "10.2.3.4", "[fd00:1::5]"]) {
    await expect(check(`http://${host}/`, { allowed, answers }), host).resolves.toBeDefined();
  }
  for (const host of ["a.hooks.internal", "hooks.internal.example", "127.0.0.2", "10.3.0.1", "[fd00:2::5]"]) {
    await expect(check(`http://${host}/`, { allowed, answers }), host).rejects.toMatchObject(REFUSED);
  }
});

test("what is not a plain web address, or has no address, is refused", async () => {
  for (const url of ["hooks.example", "ftp://hooks.example/", "https://me:word@hooks.example/"]) {
    await expect(check(url, { answers: [PUBLIC] }), url).rejects.toMatchObject({ code: "bad-target" });
  }
  await expect(check("https://hooks.example/")).rejects.toMatchObject({ code: "unknown-host" });
});

test("a list that cannot be understood is an error, not an empty list", () => {
  vi.stubEnv("DOGEAR_WEBHOOK_ALLOW", "Hooks.internal, 10.2.0.0/16,::1");
  expect(allowedWebhookTargets()).toEqual(["hooks.internal", "10.2.0.0/16", "::1"]);
  for (const entry of ["*", "hooks.internal:8080", "10.0.0.0/33", "10.1"]) {
    vi.stubEnv("DOGEAR_WEBHOOK_ALLOW", entry);
    expect(allowedWebhookTargets, entry).toThrow("DOGEAR_WEBHOOK_ALLOW");
  }
});
