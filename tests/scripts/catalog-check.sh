#!/usr/bin/env bash
# Usage: catalog-check.sh GPUREADY
# scripts/catalog/regenerate.py finds each kind of wrong row, on a tiny index of made-up wheels.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
python3 -c 'import tomllib' 2>/dev/null || skip "it needs Python 3.11 or later"
command -v c++ >/dev/null || skip "it needs a compiler"
exec python3 -B "$(dirname "$0")/catalog_check.py" "$1"
