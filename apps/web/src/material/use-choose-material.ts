import { useIsMutating, useMutation } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";

export function useChooseMaterial() {
  return useMutation(useTRPC().material.choose.mutationOptions());
}

/** A start must wait for a file to be left out, or it could overtake that and send the file. */
export function useIsChoosingMaterial(): boolean {
  return useIsMutating({ mutationKey: useTRPC().material.choose.mutationKey() }) > 0;
}
