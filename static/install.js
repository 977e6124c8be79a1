// The browser's offer to install the app. It comes once, often before Python is there to hear it.

/** Calls `offer` with a function that shows the browser's prompt, or null when there is none. */
export function watchForInstallPrompt(offer) {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // The app chooses the moment, in place of the browser's own banner.
    offer(() => {
      // A prompt can be shown only once, and one that the browser refuses needs no answer.
      event.prompt().catch(() => {});
      offer(null);
    });
  });
  addEventListener("appinstalled", () => offer(null));
}
