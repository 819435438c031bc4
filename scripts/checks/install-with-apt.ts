import { run } from "../bootstrap/run.js";

export async function installWithApt(...packages: string[]): Promise<void> {
  const apt = (...args: string[]) =>
    process.getuid?.() === 0
      ? run("apt-get", args, { env: { DEBIAN_FRONTEND: "noninteractive" } })
      : run("sudo", ["apt-get", ...args]);
  // One unreachable source fails an update that still fetched the list we need.
  await apt("update", "-qq").catch(() => {});
  await apt("install", "-y", "-qq", "--no-install-recommends", ...packages);
}
