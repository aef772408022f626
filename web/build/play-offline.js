// Part of the service worker. It keeps the files of each game that was played, and renews them with every version.
const playCache = () => caches.open(`play ${registration.scope}`);
const gameOf = (path) => PLAY.games.find((game) => path.includes(`/play-${game}-`));

async function keepForPlay(games) {
  const cache = await playCache();
  for (const file of PLAY.files.filter((file) => games.length && [undefined, ...games].includes(gameOf(file)))) {
    if (!(await cache.match(file))) await cache.add(file);
  }
}

const keptPaths = async () => (await (await playCache()).keys()).map((request) => request.url);

addEventListener("install", (event) => {
  event.waitUntil(keptPaths().then((paths) => keepForPlay(paths.map(gameOf).filter(Boolean))));
});

addEventListener("activate", (event) => {
  const forget = async (path) => PLAY.files.some((file) => path.endsWith(file)) || (await playCache()).delete(path);
  event.waitUntil(keptPaths().then((paths) => Promise.all(paths.map(forget))));
});

// The page asks once a game has started, so what is kept is known to work.
addEventListener("message", (event) => {
  if (event.data?.play) event.waitUntil(keepForPlay([event.data.play]).then(() => event.ports[0].postMessage(true)));
});

addEventListener("fetch", (event) => {
  if (!event.request.url.includes("/assets/play-")) return;
  const kept = playCache().then((cache) => cache.match(event.request, { ignoreVary: true }));
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
