import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { coreIcons } from "./core-icons.ts";
import { coreTemplates } from "./core-templates.ts";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  // Relative addresses let the page be served under a route prefix.
  base: "./",
  plugins: [coreIcons(), coreTemplates()],
  build: {
    outDir: "../../dist/table",
    emptyOutDir: true,
    // Hooks, saved rolls and sheet choices are all looked up by class name.
    minify: false,
    target: "es2023",
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { output: { keepNames: true } },
  },
});
