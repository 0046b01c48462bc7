#!/usr/bin/env bash
# Usage: fetch-micromamba.sh linux-64|win-64
# Takes the micromamba that a package carries from conda-forge, with the one on PATH. Prints a folder with bin and notices in it.
set -euo pipefail
platform=$1
packages=(micromamba=2.9.0)
[[ $platform != win-64 ]] || packages+=(vc14_runtime=14.44)
result=${XDG_CACHE_HOME:-$HOME/.cache}/gpuready-build/micromamba-$platform-$(sha256sum <"$0" | cut -c1-12)

if [[ ! -d $result ]]; then
  command -v micromamba >/dev/null || { echo "Making a package needs micromamba on PATH." >&2 && exit 1; }
  mkdir -p "$(dirname "$result")"
  work=$(mktemp -d "$result.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  mkdir -p "$work"/{prefix/conda-meta,result/{bin,notices}}
  touch "$work/prefix/conda-meta/history"
  CONDA_OVERRIDE_WIN=10 CONDA_PKGS_DIRS=$work/packages micromamba install --yes --quiet --no-deps --root-prefix "$work/root" \
    --prefix "$work/prefix" --platform "$platform" --override-channels --channel conda-forge "${packages[@]}" >&2

  if [[ $platform == win-64 ]]; then
    cp "$work"/prefix/Library/bin/{micromamba.exe,msvcp140.dll,vcruntime140.dll,vcruntime140_1.dll} "$work/result/bin"
  else
    cp "$work/prefix/bin/micromamba" "$work/result/bin"
  fi
  for package in "${packages[@]%%=*}"; do
    find "$work/packages" -type f -path "*/$package-*/info/licenses/*" ! -iname '*.rtf' -print0 | sort -z |
      xargs -0 cat >"$work/result/notices/$package.txt"
  done
  mv "$work/result" "$result"
fi
echo "$result"
