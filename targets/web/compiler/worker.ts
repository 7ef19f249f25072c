import type * as Esbuild from "esbuild-wasm";
import type { Bundle, Translator } from "../../compiler/bundle";
import { translate } from "../../compiler/translate";

// The command's own compiler, on a thread of its own, so that the page and the line to a board go on meanwhile.

export type Reply = { bundle: Bundle } | { fault: string };

// The build puts these two in front of this file. The WebAssembly is gzipped, in base64.
declare const esbuild: typeof Esbuild;
declare const ESBUILD_WASM: string;

async function startEsbuild() {
  const { body } = await fetch(`data:application/gzip;base64,${ESBUILD_WASM}`);
  const wasm = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  await esbuild.initialize({ wasmModule: await WebAssembly.compile(wasm), worker: false });
}

const ready = startEsbuild();

onmessage = async ({ data, ports: [port] }: MessageEvent<Parameters<Translator>>) => {
  try {
    await ready;
    port.postMessage({ bundle: await translate(...data, esbuild.transform) } satisfies Reply);
  } catch (error) {
    port.postMessage({ fault: (error as Error).message } satisfies Reply);
  }
};
