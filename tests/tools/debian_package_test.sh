#!/usr/bin/env bash
# Packs the build in the given folder, and has Debian's own checker look for errors.
set -euo pipefail
command -v lintian >/dev/null || { echo "Skipped, since lintian is not installed." && exit 77; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cpack --config "$1/CPackConfig.cmake" -B "$work" >/dev/null
lintian --fail-on error "$work"/*.deb
