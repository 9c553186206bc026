# shellcheck shell=bash
# What the project needs installed, and how to get it. Kept to bash 3.2, which is what macOS has.

# The probe is a program to find on the PATH, pc:MODULE for pkg-config, or hpp:FOLDER for a library of headers.
# A dash means no package of its own.
package_table='
purpose   probe             debian                   fedora              arch           homebrew
play      c++               g++                      gcc-c++             gcc            llvm
play      cmake             cmake                    cmake               cmake          cmake
play      ninja             ninja-build              ninja-build         ninja          ninja
play      pkg-config        pkgconf                  pkgconf-pkg-config  pkgconf        pkgconf
play      pc:ncursesw       libncurses-dev           ncurses-devel       ncurses        ncurses
play      pc:fmt            libfmt-dev               fmt-devel           fmt            fmt
play      pc:CLI11          libcli11-dev             cli11-devel         cli11          cli11
play      pc:tomlplusplus   libtomlplusplus-dev      tomlplusplus-devel  tomlplusplus   tomlplusplus
play      pc:nlohmann_json  nlohmann-json3-dev       json-devel          nlohmann-json  nlohmann-json
play      pc:libzstd        libzstd-dev              libzstd-devel       zstd           zstd
play      pc:re2            libre2-dev               re2-devel           re2            re2
play      hpp:boost         libboost-dev             boost-devel         boost          boost
play      hpp:utf8cpp       libutfcpp-dev            utf8cpp-devel       utf8cpp        utf8cpp
play      hpp:unistring     libunistring-dev         libunistring-devel  libunistring   libunistring
test      pc:gtest          libgtest-dev             gtest-devel         gtest          googletest
test      pc:gmock          libgmock-dev             gmock-devel         -              -
lint      clang++-22        clang-22                 -                   -              -
lint      clang-format-22   clang-format-22          -                   -              -
lint      clang-tidy-22     clang-tidy-22            -                   -              -
lint      shellcheck        shellcheck               ShellCheck          shellcheck     shellcheck
sanitize  clang++-22        clang-22                 -                   -              -
sanitize  clang++-22        libclang-rt-22-dev       -                   -              -
fuzz      zstd              zstd                     zstd                zstd           zstd
browser   chromium          chromium-headless-shell  chromium            chromium       chromium
browser   firefox           firefox-esr              firefox             firefox        firefox
ci        ccache            ccache                   ccache              ccache         ccache
ci        lintian           lintian                  -                   -              -
'

# rows_for PURPOSE...
rows_for() {
    local purpose rest
    while read -r purpose rest; do
        if [[ -n $purpose && " $* " == *" $purpose "* ]]; then echo "$rest"; fi
    done <<<"$package_table"
}

is_debian() { grep -qsx 'ID=debian' /etc/os-release; }

is_present() {
    case $1 in
        pc:*) pkg-config --exists "${1#pc:}" 2>/dev/null ;;
        hpp:*) [[ -d /usr/include/${1#hpp:} || -d /usr/local/include/${1#hpp:} || -d /opt/homebrew/include/${1#hpp:} ]] ;;
        *) command -v "$1" >/dev/null ;;
    esac
}

install_on_debian() {
    local package installed wanted=() missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    while read -r _ package _; do wanted+=("$package"); done < <(rows_for "$@")
    installed=$(dpkg-query --show --showformat ' ${Package}=${db:Status-Status} ' "${wanted[@]}" 2>/dev/null || true)
    for package in "${wanted[@]}"; do
        [[ $installed == *" $package=installed "* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    if is_present "${as_root[0]}"; then
        # One unreachable source fails the update, though the packages may all come from another.
        "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
        "${as_root[@]}" apt-get install -qq --no-install-recommends "${missing[@]}" </dev/null >/dev/null && return 0
    fi
    echo "Could not install them. As root, run: apt-get update && apt-get install ${missing[*]}" >&2
    return 1
}

say_what_is_missing() {
    local probe debian fedora arch homebrew names='' with_apt='' with_dnf='' with_pacman='' with_brew=''
    while read -r probe debian fedora arch homebrew; do
        if is_present "$probe"; then continue; fi
        names+=" ${probe#*:}"
        with_apt+=" $debian"
        [[ $fedora == - ]] || with_dnf+=" $fedora"
        [[ $arch == - ]] || with_pacman+=" $arch"
        [[ $homebrew == - ]] || with_brew+=" $homebrew"
    done < <(rows_for "$@")
    [[ -n $names ]] || return 0

    {
        echo "Naiad needs a C++20 compiler (g++ 12 or later), CMake 3.25 and a few libraries. Not found:$names"
        echo "  Ubuntu:   sudo apt-get install$with_apt"
        echo "${with_dnf:+  Fedora:   sudo dnf install$with_dnf}"
        echo "${with_pacman:+  Arch:     sudo pacman -S$with_pacman}"
        echo "${with_brew:+  Homebrew: brew install$with_brew}"
    } | grep . >&2
    return 1
}

# need_packages PURPOSE...: on Debian installs what is missing; elsewhere says what to install, and fails.
need_packages() {
    if is_debian; then install_on_debian "$@"; else say_what_is_missing "$@"; fi
}
