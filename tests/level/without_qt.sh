#!/usr/bin/env bash
# without_qt.sh SOURCE BUILD WARREN: builds the level library where CMake may not find Qt, and has it make the
# same files as the command line.
set -euo pipefail
source=$1 build=$2 warren=$3

cmake -S "$source" -B "$build" -G Ninja --log-level=WARNING -DWARREN_LEVEL_ONLY=ON -DWARREN_BUILD_TESTS=ON \
    -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_DISABLE_FIND_PACKAGE_Threads=ON \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG= -DWARREN_PRECOMPILE=OFF
cmake --build "$build" --target roll_map

if ldd "$build/tests/bin/roll_map" | grep Qt; then exit 1; fi
if nm -u "$build/tests/bin/roll_map" | grep -E 'pthread_create|_M_start_thread|\bfork|posix_spawn|\bfopen|basic_filebuf'; then exit 1; fi

start=$source/tests/core/formats/version1/every_feature.warren
"$warren" generate caves --size 61x41 --seed 1 --format warren >"$build/caves.warren"
for map in "$start" "$build/caves.warren"; do
    for steps in 'prim braid:amount=0.5' 'dungeon:shaped=0.5 lock-and-key scatter'; do
        # shellcheck disable=SC2086 # Each step is a word.
        cmp <("$build/tests/bin/roll_map" 42 $steps <"$map" 2>&1) \
            <("$warren" generate $steps --in "$map" --seed 42 --format warren 2>/dev/null || echo "warren failed")
    done
done
