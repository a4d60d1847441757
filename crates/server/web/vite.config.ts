import { defineConfig } from "vite";
import { art } from "./build/art.ts";

export default defineConfig({
  plugins: [art()],
  build: {
    // The content security policy allows no `data:` addresses.
    assetsInlineLimit: 0,
    // The first versions with `light-dark()`, on which the themes rest.
    target: ["chrome123", "firefox120", "safari17.5"],
    license: { fileName: "licences.txt" },
    reportCompressedSize: false,
  },
});
