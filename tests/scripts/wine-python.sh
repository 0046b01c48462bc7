# shellcheck shell=bash
# What real Windows Pythons need under Wine. For scripts that run from the repository's root, inside packaging/windows/with-wine.sh.
drive=$WINEPREFIX/drive_c standins=$PWD/build/windows/standins

# This machine's own paths are on drive Z: there.
for name in PIP_CERT PIP_FIND_LINKS SSL_CERT_FILE REQUESTS_CA_BUNDLE CURL_CA_BUNDLE; do
  [[ ${!name-} != /* ]] || export "$name=Z:${!name}"
done

# Under Wine, Python needs pipes for all three of its streams.
piped() { : | wine "$@" 2>&1 | cat; }
gpuready() { piped "$installed/gpuready.exe" "$@" --catalog 'C:\catalog.json' --lang en; }

install_gpuready() {
  # Python 3.12 and later call what Wine 8 lacks.
  echo '{"format": 1, "pythons": [{"version": "3.8", "os": "windows"}, {"version": "3.11", "os": "windows"}]}' >"$drive/catalog.json"
  wine build/gpuready-setup.exe /S
  installed=$(echo "$drive"/users/*/AppData/Local/Programs/gpuready)
  # micromamba calls what Wine's own runtimes lack, and Wine prefers those. Windows 10 has Microsoft's ucrtbase.dll.
  mkdir -p "$HOME/ucrt/conda-meta"
  touch "$HOME/ucrt/conda-meta/history"
  CONDA_OVERRIDE_WIN=10 micromamba install --yes --quiet --root-prefix "$HOME/mamba" --prefix "$HOME/ucrt" --platform win-64 \
    --override-channels --channel conda-forge ucrt
  cp "$HOME/ucrt/ucrtbase.dll" "$installed/micromamba"
  for name in ucrtbase msvcp140 vcruntime140 vcruntime140_1; do
    wine reg add 'HKCU\Software\Wine\AppDefaults\micromamba.exe\DllOverrides' /f /v "$name" /d native,builtin >/dev/null
  done
  # Packages written in Rust need this DLL of Windows 10's, which Wine 8 lacks.
  echo 'int SystemFunction036(void *, unsigned); __declspec(dllexport) int ProcessPrng(void *to, unsigned size) { return SystemFunction036(to, size); }' |
    x86_64-w64-mingw32-gcc-posix -shared -x c - -o "$drive/windows/system32/bcryptprimitives.dll" -ladvapi32
  # NumPy 2 needs Microsoft's ucrtbase.dll too, which conda-forge's Python brings.
  wine reg add 'HKCU\Software\Wine\AppDefaults\python.exe\DllOverrides' /f /v ucrtbase /d native,builtin >/dev/null
}

# add_standin_package NAME VERSION DLL...
add_standin_package() {
  local top=$HOME/package-$1 file=$1-$2-0.tar.bz2 name
  for name in "${@:3}"; do
    install -D "$standins/$([[ $name == cudnn* ]] && echo cudnn7 || echo toolkit).dll" "$top/Library/bin/$name.dll"
  done
  mkdir "$top/info"
  printf 'Library/bin/%s.dll\n' "${@:3}" >"$top/info/files"
  printf '{"name": "%s", "version": "%s", "build": "0", "build_number": 0, "depends": [], "subdir": "win-64"}' "$1" "$2" >"$top/info/index.json"
  tar -cjf "$channel/win-64/$file" -C "$top" info Library
  python3 - "$channel/win-64" "$file" "$top/info/index.json" <<'END'
import hashlib, json, pathlib, sys
folder, name = pathlib.Path(sys.argv[1]), sys.argv[2]
index, data = json.loads((folder / "repodata.json").read_text()), (folder / name).read_bytes()
record = json.loads(pathlib.Path(sys.argv[3]).read_text())
index.setdefault("packages", {})[name] = dict(record, size=len(data), sha256=hashlib.sha256(data).hexdigest())
(folder / "repodata.json").write_text(json.dumps(index))
END
}

# Makes conda-forge, as this prefix's user has it mirrored, hold its real Pythons and stand-ins for CUDA 10.1 and cuDNN 7.
add_standin_channel() {
  channel=$drive/mirror/conda-forge
  mkdir -p "$channel"/{win-64,noarch}
  local python
  for python in 3.8 3.11; do
    CONDA_OVERRIDE_WIN=10 micromamba create --dry-run --json --root-prefix "$HOME/mamba" --prefix "$HOME/unused" --platform win-64 \
      --override-channels --channel conda-forge "python=$python" >"$HOME/solved-$python.json"
  done
  python3 - "$channel" "$HOME"/solved-*.json <<'END'
import json, pathlib, sys, urllib.request
channel, indexes = pathlib.Path(sys.argv[1]), {"win-64": {}, "noarch": {}}
for solved in sys.argv[2:]:
    for record in json.loads(pathlib.Path(solved).read_text())["actions"]["LINK"]:
        urllib.request.urlretrieve(record.pop("url"), channel / record["subdir"] / record["fn"])
        table = "packages.conda" if record["fn"].endswith(".conda") else "packages"
        indexes[record["subdir"]].setdefault(table, {})[record["fn"]] = record
for part, index in indexes.items():
    (channel / part / "repodata.json").write_text(json.dumps(index))
END
  add_standin_package cudatoolkit 10.1.243 cudart64_101 cublas64_10 cublasLt64_10 cufft64_10 curand64_10 cusolver64_10 cusparse64_10
  add_standin_package cudnn 7.6.5.32 cudnn64_7
  echo 'channel_alias: file:///C:/mirror' >"$drive/mirror/condarc"
  export CONDARC='C:\mirror\condarc'
}
