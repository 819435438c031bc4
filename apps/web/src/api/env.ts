/** Where this process answers, as the command that started it says. */
export function ownAddress(): string | undefined {
  return process.env.DOGEAR_OWN_ADDRESS;
}
