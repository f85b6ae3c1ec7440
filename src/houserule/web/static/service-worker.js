// Shows the notices that Web Push brings. It caches nothing: a table is of no use without its server.

/** @param {URL | WindowClient} place */
const tableOf = (place) => new URL("url" in place ? place.url : place).pathname;

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, url, tag } = event.data.json();
  const options = { tag, renotify: true, icon: "/static/icon-192.png", data: url };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openSeat(new URL(event.notification.data, self.location.origin)));
});

/** @param {URL} link */
async function openSeat(link) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((each) => tableOf(each) === tableOf(link));
  await (open ? open.focus() : self.clients.openWindow(link));
}
