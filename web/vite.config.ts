import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { licences } from "./build/licences.ts";
import { play } from "./build/play.ts";
import { python } from "./build/python.ts";

export default defineConfig({
  base: "./",
  worker: { format: "es" },
  build: {
    // The oldest browsers that Pyodide runs in. index.html and src/python/connection.ts name them too.
    target: ["chrome112", "safari16.4", "ios16.4", "firefox114"],
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  plugins: [
    python(),
    licences(),
    play(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Skull King & Tichu",
        short_name: "SK & Tichu",
        description: "Rulings, score pads and practice games for Skull King and Tichu.",
        theme_color: "#16385c",
        background_color: "#f5f1e8",
        icons: [192, 512].flatMap((size) =>
          ["any", "maskable"].map((purpose) => ({
            src: `icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: "image/png",
            purpose,
          })),
        ),
      },
      workbox: {
        globPatterns: ["index.html", "icon.svg", "assets/**"],
        // Only those who play fetch these, and play-offline.js keeps them.
        globIgnores: ["assets/play-*"],
        importScripts: ["play-offline.js"],
        maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
        clientsClaim: true,
        // Reports are published beside the page, and must not be answered with it.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
