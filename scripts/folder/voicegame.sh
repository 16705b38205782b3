#!/bin/sh
# Starts the game. After a double-click there is no terminal, so it opens one.
case $0 in /*) self=$0 ;; *) self=$PWD/$0 ;; esac
game=${self%/*}/program/voicegame
if [ $# -eq 0 ] && [ ! -t 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in xdg-terminal-exec "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" \
        "konsole -e" "xfce4-terminal -x" "xterm -e"; do
        if command -v "${terminal% *}" >/dev/null; then
            # The window stays open after a failure, so that its cause can be read.
            exec $terminal /bin/sh -c '"$0" || read -r _' "$game"
        fi
    done
fi
exec "$game" "$@"
