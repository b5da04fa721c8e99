// Registers the service worker, and offers a reload when a new version has been cached.
(async () => {
  "use strict";

  /** Caching fetches every file, so on a first visit it lets the page fetch its own first. */
  const HEAD_START_MS = 3000;

  const workers = navigator.serviceWorker;
  if (!workers?.controller) await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  const registration = await workers?.register("service-worker.js");
  if (!registration) return;

  // The new version deletes the old one's files, so every open tab must move with it.
  let isControlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (isControlled) location.reload();
    isControlled = true;
    // The host's language was fetched before there was a cache to keep it.
    for (const { name } of performance.getEntriesByType("resource")) {
      if (name.endsWith(".ftl")) fetch(name).catch(() => {});
    }
  });

  function offerIfWaiting() {
    if (!registration.waiting || !workers.controller) return;
    window.loshuShell.offerUpdate(() => registration.waiting?.postMessage("activate"));
  }
  const watchInstalling = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchInstalling);
  watchInstalling();
  offerIfWaiting();

  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
})().catch((error) => console.info("Loshu won't work offline here:", error));
