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
    mkdir -p "$tree/$2"
    echo "#include $3" >"$tree/$2/file.cpp"
    "$checker" "$tree" >/dev/null || verdict=refused
    [[ $verdict == "$1" ]] || { echo "$3 in $2/ was $verdict" && exit 1; }
}

expect allowed world/state '"world/state/game.hpp"'
expect allowed world/state '"base/grid.hpp"'
expect allowed rules/turn '"rules/ai/hunt.hpp"'
expect allowed rules/magic '"rules/ground/traps.hpp"'
expect allowed player/bot '"protocol/view.hpp"'
expect allowed player/options '"player/keys/key.hpp"'
expect allowed lore/words '<fmt/core.h>'
expect refused base '"world/state/game.hpp"'
expect refused base '<world/state/game.hpp>'
expect refused world/make '"rules/body/damage.hpp"'
expect refused rules/magic '"rules/ai/hunt.hpp"'
expect refused rules/ai '"rules/commands/move.hpp"'
expect refused rules/commands '"rules/ai/hunt.hpp"'
expect refused player/bot '"world/state/game.hpp"'
expect refused player/options '"session/driver/session.hpp"'
expect refused player/bot '"player/keys/keys.hpp"'
expect refused session/scene '"player/bot/bot.hpp"'
expect refused base '"base/../world/state/game.hpp"'
expect refused base '"grid.hpp"'
expect refused session/save '<fstream>'
expect refused elsewhere '<vector>'

mkdir -p "$scratch/clock/base"
echo 'auto time = std::chrono::steady_clock::now();' >"$scratch/clock/base/time.cpp"
if "$checker" "$scratch/clock" >/dev/null; then echo "a clock was allowed" && exit 1; fi

mkdir -p "$scratch/twins/"{base,protocol}
echo 'struct Prompt {' | tee "$scratch/twins/"{base,protocol}/prompt.hpp >/dev/null
if "$checker" "$scratch/twins" >/dev/null; then echo "two types of one name were allowed" && exit 1; fi

mkdir -p "$scratch/circle/base"
echo '#include "world/state/item.hpp"' >"$scratch/circle/base/body.hpp"
echo '#include "world/state/body.hpp"' >"$scratch/circle/base/item.hpp"
if "$checker" "$scratch/circle" &>/dev/null; then echo "a circle of includes was allowed" && exit 1; fi

mkdir -p "$scratch/calls/rules/"{body,magic}
echo '#include "rules/magic/wand.hpp"' >"$scratch/calls/rules/body/vigour.cpp"
"$checker" "$scratch/calls"
echo '#include "rules/body/vigour.hpp"' >"$scratch/calls/rules/magic/wand.cpp"
if "$checker" "$scratch/calls" &>/dev/null; then echo "a circle of rules was allowed" && exit 1; fi
