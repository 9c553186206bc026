#!/usr/bin/env bash
# Runs tools/check-includes on source trees of one file.
set -euo pipefail
checker=$(dirname "$0")/../../tools/check-includes
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# expect allowed|refused FOLDER HEADER
expect() {
    local tree verdict=allowed
    tree=$(mktemp -d "$scratch/XXXXXX")
    mkdir "$tree/$2"
    echo "#include $3" >"$tree/$2/file.cpp"
    "$checker" "$tree" >/dev/null || verdict=refused
    [[ $verdict == "$1" ]] || { echo "$3 in $2/ was $verdict" && exit 1; }
}

expect allowed state '"state/game.hpp"'
expect allowed state '"base/grid.hpp"'
expect allowed turn '"ai/hunt.hpp"'
expect allowed bot '"protocol/view.hpp"'
expect allowed words '<fmt/core.h>'
expect refused base '"state/game.hpp"'
expect refused base '<state/game.hpp>'
expect refused ai '"commands/move.hpp"'
expect refused commands '"ai/hunt.hpp"'
expect refused bot '"state/game.hpp"'
expect refused bot '"keys/keys.hpp"'
expect refused scene '"bot/bot.hpp"'
expect refused base '"base/../state/game.hpp"'
expect refused base '"grid.hpp"'
expect refused save '<fstream>'
expect refused elsewhere '<vector>'

mkdir -p "$scratch/clock/base"
echo 'auto time = std::chrono::steady_clock::now();' >"$scratch/clock/base/time.cpp"
if "$checker" "$scratch/clock" >/dev/null; then echo "a clock was allowed" && exit 1; fi

mkdir -p "$scratch/twins/"{keys,commands}
echo 'struct Prompt {' | tee "$scratch/twins/"{keys,commands}/prompt.hpp >/dev/null
if "$checker" "$scratch/twins" >/dev/null; then echo "two types of one name were allowed" && exit 1; fi

mkdir -p "$scratch/circle/state"
echo '#include "state/item.hpp"' >"$scratch/circle/state/body.hpp"
echo '#include "state/body.hpp"' >"$scratch/circle/state/item.hpp"
if "$checker" "$scratch/circle" &>/dev/null; then echo "a circle of includes was allowed" && exit 1; fi
