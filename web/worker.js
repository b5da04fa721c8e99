// Loads the module that the worker is named after, and passes requests to it. A request
// and its answer are both `[id, bytes]`; "ready" and "failed" tell how the worker is.
"use strict";

async function moduleBytes() {
  if (self.inlinedWasm) return Uint8Array.from(atob(self.inlinedWasm), (c) => c.charCodeAt(0));
  importScripts(`${self.name}.js`);
  return (await fetch(`${self.name}_bg.wasm`)).arrayBuffer();
}

async function load() {
  const bytes = await moduleBytes();
  await wasm_bindgen({ module_or_path: bytes });
  postMessage("ready");
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage("failed");
}

const loaded = load();
loaded.catch(fail);

/** @param {MessageEvent<[number, Uint8Array]>} event */
self.onmessage = ({ data: [id, request] }) =>
  loaded.then(() => postMessage([id, wasm_bindgen.respond(request)])).catch(fail);
