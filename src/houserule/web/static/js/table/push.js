// This device's subscription to Web Push, which brings a notice when no page is open.

import { serverFacts } from "../api.js";

const WORKER = "/service-worker.js";
const possible = "PushManager" in window && "serviceWorker" in navigator;

/** Null where the browser has no push service, as in a private window. */
export async function subscription() {
  if (!possible) return null;
  const applicationServerKey = (await serverFacts()).push_key;
  try {
    await navigator.serviceWorker.register(WORKER);
    const { pushManager } = await navigator.serviceWorker.ready;
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  } catch {
    return null;
  }
}

/** The server forgets a subscription when the push service says that it has ended. */
export async function unsubscribe() {
  const worker = possible ? await navigator.serviceWorker.getRegistration() : undefined;
  await (await worker?.pushManager.getSubscription())?.unsubscribe();
}
