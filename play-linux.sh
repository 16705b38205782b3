#!/bin/sh
# Double-click to play, or choose "Run as a program". The first start installs the game.
case $0 in /*) self=$0 ;; *) self=$PWD/$0 ;; esac
if [ $# -eq 0 ] && [ ! -t 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in xdg-terminal-exec "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" \
        "konsole -e" "xfce4-terminal -x" "xterm -e"; do
        if command -v "${terminal% *}" >/dev/null; then
            # The window stays open after a failure, so that its cause can be read.
            exec $terminal /bin/sh -c '/bin/sh "$0" || read -r _' "$self"
        fi
    done
fi
[ $# -eq 0 ] && set -- adults --play
command -v python3 >/dev/null && exec python3 "${self%/*}/scripts/play.py" "$@"
echo "voicegame needs Python. Run the line for your system, then start this again."
echo "voicegame a besoin de Python. Lancez la ligne de votre système, puis recommencez."
echo "Debian, Ubuntu: sudo apt-get install python3 python3-venv"
echo "Fedora: sudo dnf install python3"
echo "Arch: sudo pacman -S python"
exit 1
