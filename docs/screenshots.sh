#!/usr/bin/env bash
# Remakes docs/screenshots with the real editor. Run it through ./dev screenshots, which gives it a display.
set -euo pipefail
bin=$1
out=$(dirname "$(readlink -f "$0")")/screenshots
home=$(mktemp -d)
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home LC_ALL=C.UTF-8
trap 'kill $(jobs -p); rm -rf "$home"' EXIT
mkdir -p "$home/warren" "$out"
echo 'theme=dark' >"$home/warren/warren-editor.conf"

shoot() {
    sleep "$2"
    import -window "$(xdotool getactivewindow)" "$out/$1.png"
}

level=$home/keep.warren
"$bin/warren" generate dungeon:shaped=0.5,max_room=9,dead_ends=0.1 --size 55x31 --seed 15 -o "$level"
"$bin/warren" generate caves:floor=grass,openness=0.6,smoothing=3 scatter:on=grass connect hollow \
    --in "$level" --region 33,0,22,17 --name 'Overgrown wing' --seed 5 -o "$level"
"$bin/warren" generate lock-and-key:locks=2 --in "$level" --seed 1 -o "$level"
"$bin/warren" generate prim braid:amount=0.4 --size 41x21 --seed 2 -o "$home/maze.warren"

openbox &
sleep 1
"$bin/warren-editor" "$home/maze.warren" "$level" &
sleep 3
xdotool mousemove 700 12 key F6
shoot editor 1
xdotool key F6 ctrl+f sleep 1 type 'solution>=100'
xdotool key Return
shoot seeds 4
xdotool key Escape sleep 0.5 key ctrl+w sleep 1 key shift+F8
shoot compare 4
xdotool key Escape sleep 0.5 key ctrl+shift+f sleep 2 key Right Right
shoot flow 2
