# shellcheck shell=bash
# The tools that come from conda-forge. Called from the project's root.

python_packages=(python=3.12 pip nanobind scikit-build-core gymnasium numpy pillow pytest ruff mypy)
python_prefix=${XDG_CACHE_HOME:-$HOME/.cache}/naiad/python

# need_conda_packages PREFIX PACKAGE...: makes that environment, unless it has been made with the same list.
need_conda_packages() {
    local prefix=$1 manager
    shift
    [[ $(cat "$prefix/naiad-packages" 2>/dev/null) != "$*" ]] || return 0
    if ! manager=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "This needs micromamba, mamba or conda, to install from conda-forge: $*" >&2
        return 1
    fi
    echo "Installing $*" >&2
    "$manager" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" </dev/null >/dev/null
    echo "$*" >"$prefix/naiad-packages"
}

need_python() { need_conda_packages "$python_prefix" "${python_packages[@]}"; }
