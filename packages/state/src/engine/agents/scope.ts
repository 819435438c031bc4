import { DogearError } from "@dogear/errors";
import type { StepIdentity } from "../../store/attempts/attempt.ts";
import { digest } from "../../store/values/digest.ts";
import { childKey, type Mark, placeOfKey } from "../../store/values/keys.ts";
import type { Runtime } from "../steps/runtime.ts";
import { asJson } from "../workflow/failures.ts";
import type { Member } from "./member.ts";

/** Where a `ctx` stands: under which key, with which inputs around it, and for which agent. */
export interface Scope extends StepIdentity {
  runtime: Runtime;
  member: Member;
}

/** Claims a key within a scope. */
export function identify(scope: Scope, name: string, inputs: unknown, mark?: Mark): StepIdentity {
  const identity = identityOf(scope, name, inputs, mark);
  if (scope.runtime.keys.has(identity.key)) throw usedTwice(identity.key);
  scope.runtime.keys.add(identity.key);
  return identity;
}

/** Whatever the scope depends on is part of the fingerprint. */
export function identityOf(scope: Scope, name: string, inputs: unknown, mark?: Mark): StepIdentity {
  const fingerprint = asJson(`The input of "${name}"`, () => fingerprintWithin(scope.fingerprint, inputs));
  return { key: childKey(scope.key, name, mark), fingerprint, documentId: scope.documentId };
}

/** `around` is the fingerprint of the scope, which for the workflow's own is "". */
export function fingerprintWithin(around: string, inputs: unknown): string {
  return digest([around, inputs]);
}

function usedTwice(key: string): DogearError {
  const { agent, stack, name } = placeOfKey(key);
  return new DogearError({
    kind: "failed",
    code: "key-used-twice",
    message: `The key "${name}" was used twice, in ${[agent, ...stack].join(" › ")}.`,
    hint: "Give each its own. In a loop, put the round in the key, or each round in a ctx.call.",
  });
}
