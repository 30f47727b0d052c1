#!/usr/bin/env bash
# Tries the package on Windows' own Node, under Wine. Run it on a built checkout.
# That Node comes from conda-forge.
set -euo pipefail
if ! command -v micromamba >/dev/null; then
  echo "There is no micromamba here, so the package is not tried on Windows' Node." >&2
  exit 0
fi

checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
export WINEPREFIX="$work/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
trap 'wineserver -k 2>/dev/null || true; wineserver -w; rm -rf "$work"' EXIT

micromamba create -y -q -p "$work/node" --platform win-64 -c conda-forge --no-deps nodejs=20 >/dev/null
wine winecfg -v win10 >/dev/null 2>&1
mkdir "$work/play" "$work/output" && cd "$work/play"
timeout 900 node "$checkout/test/windows/use.js" "$work/node/node.exe" "$work/output"
