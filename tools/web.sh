# shellcheck shell=bash
# Builds the site into web/dist. Called from the project's root, after packages.sh, build.sh and conda.sh.

emscripten_prefix=${XDG_CACHE_HOME:-$HOME/.cache}/naiad/emscripten

# Node.js comes with Emscripten.
need_web_tools() {
    need_packages play
    need_conda_packages "$emscripten_prefix" emscripten=4.0.9 'nodejs>=22'
    if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
        (cd web && with_web_tools npm ci --silent)
    fi
}

with_web_tools() { CONDA_PREFIX=$emscripten_prefix PATH=$emscripten_prefix/bin:$PATH "$@"; }

# build_site TARGET
build_site() {
    need_web_tools
    [[ -f build-web/build.ninja ]] || with_web_tools emcmake cmake -S web -B build-web -G Ninja >/dev/null
    with_web_tools build build-web "$1"
    (cd web && with_web_tools npx vite build --logLevel warn)
}
