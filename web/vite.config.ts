import { createHash } from "node:crypto";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const POLICY = [
  "default-src 'none'",
  "img-src 'self' blob:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types default",
];

/**
 * Puts the script and the style into the page. On a first visit they then arrive while the request for the
 * rules' module is on its way. The policy goes there too, since a static host may set no headers.
 */
const wholePage: Plugin = {
  name: "whole-page",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler(html, { bundle = {} }) {
      const take = (tag: RegExp): string => {
        const [whole = "", name = ""] = tag.exec(html) ?? [];
        const file = bundle[name];
        const text = file?.type === "chunk" ? file.code : file?.source.toString();
        if (!text || /<\/(script|style)|<!--/i.test(text)) throw new Error(`cannot inline ${tag}`);
        html = html.replace(whole, "");
        delete bundle[name];
        return text;
      };
      const script = take(/ *<script type="module".* src="\.\/(.*)"><\/script>\n/);
      const style = take(/ *<link rel="stylesheet".* href="\.\/(.*)">\n/);
      const hash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
      const sources = [`script-src 'self' 'wasm-unsafe-eval' ${hash(script)}`, `style-src ${hash(style)}`];
      const policy = [...POLICY, ...sources].join("; ");
      const inline = `<style>${style}</style>\n<script type="module">${script}</script>\n`;
      return html
        .replace(
          /<meta charset.*>/,
          `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
        )
        .replace("</body>", (end) => inline + end);
    },
  },
};

/** Most chat programs show a link's picture only if the page gives its whole address. */
const linkPreview: Plugin = {
  name: "link-preview",
  transformIndexHtml: () => {
    const folder = process.env.SITE_URL ? process.env.SITE_URL.replace(/\/*$/, "/") : "";
    return [
      { tag: "meta", attrs: { property: "og:image", content: `${folder}preview.png` }, injectTo: "head" },
    ];
  },
};

/**
 * Keeps a picture from another app's share sheet, for `takeSharedScreenshot`. Its text is copied into the
 * service worker, so it can use nothing else of this file.
 */
async function receiveShare({ request }: { request: Request }): Promise<Response> {
  const file = (await request.formData()).get("screenshot");
  if (file instanceof File) await (await caches.open("tilt2048-shared")).put("shared", new Response(file));
  return Response.redirect("./#/analyse", 303);
}

export default defineConfig({
  base: "./",
  build: {
    assetsInlineLimit: 0,
    modulePreload: false,
    // The script finds its files from where the page is.
    rollupOptions: { output: { entryFileNames: "[name].js" } },
    // The oldest that have WebAssembly SIMD, `:has()` and `color-mix()`.
    target: ["chrome111", "firefox121", "safari16.4"],
  },
  worker: { format: "es" },
  plugins: [
    wholePage,
    linkPreview,
    VitePWA({
      injectRegister: false,
      registerType: "prompt",
      manifest: {
        name: "tilt2048",
        short_name: "2048",
        description: "2048 with a daily game, a daily puzzle and a coach",
        background_color: "#faf6ee",
        theme_color: "#faf6ee",
        share_target: {
          action: "share",
          method: "POST",
          enctype: "multipart/form-data",
          params: { files: [{ name: "screenshot", accept: ["image/*"] }] },
        },
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,wasm,svg}", "assets/4x4-*.{net,book}"],
        maximumFileSizeToCacheInBytes: 6_000_000,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Every screen is in the fragment, so any other path belongs to someone else.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
        runtimeCaching: [{ method: "POST", urlPattern: /\/share$/, handler: receiveShare }],
      },
    }),
  ],
});
