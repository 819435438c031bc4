/** Undefined if it is longer than this, whatever its Content-Length claims. */
export async function readBody(request: Request, mostBytes: number): Promise<string | undefined> {
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    bytes += read.value.length;
    if (bytes > mostBytes) return undefined;
    chunks.push(read.value);
  }
  return Buffer.concat(chunks).toString();
}
