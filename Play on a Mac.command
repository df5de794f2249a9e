#!/bin/sh
# Double-click this file to start a game night.
cd "$(dirname "$0")" || exit 1

PATH="$PATH:/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin"
for name in python3.13 python3.12 python3.14 python3.11 python3; do
    python=$(command -v "$name") || continue
    # Apple's own is too old, and running it opens a dialog about developer tools.
    [ "$python" = /usr/bin/python3 ] && continue
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" scripts/play "$@"
    fi
done

echo "Parlour needs Python 3.11 or later, which is free."
echo "Get it from https://www.python.org/downloads/ and install it."
echo "Then double-click this file again."
exit 1
