# shellcheck shell=bash
# Configures and builds. Called from the project's root. Nothing here reads standard input or writes to standard
# output: those belong to the program that ./run starts.

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

# A folder that was moved or copied with the project would go on building the old sources.
is_configured() { [[ -f $1/build.ninja ]] && grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD" "$1/CMakeCache.txt"; }

# configure PRESET FOLDER [CMAKE_ARGUMENT...]
configure() {
    local preset=$1 folder=$2 output
    shift 2
    is_configured "$folder" || set -- --fresh "$@"
    output=$(cmake --preset "$preset" -B "$folder" "$@" 2>&1 </dev/null) && return 0
    echo "$output" >&2
    return 1
}

# Turns Ninja's output into one line, or into none if there is nothing to compile.
show_progress() {
    local count verb started=''
    while read -r count verb _; do
        [[ $verb == Building ]] || continue
        if [[ -t 2 ]]; then
            printf '\rBuilding Naiad %s' "$count" >&2
        elif [[ -z $started ]]; then
            printf 'Building Naiad' >&2
        fi
        started=yes
    done
    [[ -z $started ]] || echo >&2
}

# build FOLDER TARGET
build() {
    local log=$1/build.log
    cmake --build "$1" --target "$2" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" 2>&1 </dev/null |
        tee "$log" | show_progress && return 0
    grep -v '^\[[0-9]*/[0-9]*\] ' "$log" >&2
    return 1
}

# Holds the folder until the calling subshell ends, since two builds at once spoil each other's files.
lock_folder() {
    mkdir -p "$1"
    exec 9<"$1"
    if command -v flock >/dev/null; then flock 9; fi
}
