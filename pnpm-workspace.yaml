# esbuild needs no install script, and pnpm fails unless it is told so.
allowBuilds:
  esbuild: false
