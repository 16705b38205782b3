#!/bin/sh
# Double-click to play: the Finder opens this in a terminal. The first start installs the game.
case $0 in /*) self=$0 ;; *) self=$PWD/$0 ;; esac
PATH=/Library/Frameworks/Python.framework/Versions/3.13/bin:/opt/homebrew/bin:/usr/local/bin:$PATH
[ $# -eq 0 ] && set -- adults --play
for python in python3.13 python3.12 python3.11 python3; do
    case $(command -v $python) in
        # Apple's own is too old, and would offer gigabytes of developer tools.
        "" | /usr/bin/python3) ;;
        *) exec $python "${self%/*}/scripts/play.py" "$@" ;;
    esac
done
page=https://www.python.org/downloads/macos/
echo "voicegame needs Python 3.13, which is free. Install its \"macOS installer\" from $page"
echo "then double-click this file again. Open that page now? Type y or n, then Return."
echo "voicegame a besoin de Python 3.13, qui est gratuit. Installez son « macOS installer »,"
echo "puis double-cliquez de nouveau sur ce fichier. Ouvrir la page ? Tapez o ou n, puis Entrée."
read -r answer
case $answer in [yYoO]*) open $page ;; esac
exit 1
