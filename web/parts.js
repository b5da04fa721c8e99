// Fetches and starts the page's parts. The build writes `PARTS`, `PACK` and the import of `initSync`
// above this, and a `loaderOf` for each part below.

/** @type {Map<string, Promise<unknown>>} */
const started = new Map();

/** @param {string} file */
async function start(file) {
  const response = await window.loshuShell.fetchModule(new URL(`${file}.wasm`, import.meta.url));
  const imports = { __wasm_split: initSync() };
  if (file !== PACK.name) return WebAssembly.instantiateStreaming(response, imports);
  const bytes = await response.arrayBuffer();
  return Promise.all(PACK.ranges.map(([from, to]) => WebAssembly.instantiate(bytes.slice(from, to), imports)));
}

/** Starting a module resets its data, so none may start twice. @param {string} file */
function startOnce(file) {
  const starting = started.get(file) ?? start(file);
  started.set(file, starting);
  // A later call tries again.
  starting.catch(() => started.delete(file));
  return starting;
}

/**
 * What the main module calls for a part. It hears back through one of its own functions.
 * @param {string} part
 */
export const loaderOf = (part) => async (/** @type {number} */ callback, /** @type {number} */ data) => {
  const hasCome = await Promise.all(PARTS[part].map(startOnce)).catch(console.error);
  initSync().__indirect_function_table.get(callback)(data, Boolean(hasCome));
};
