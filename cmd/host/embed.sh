#!/bin/sh
# Usage: embed.sh FILE.js...
# Prints the C source of the list in modules.h. Each file becomes a function expression.
set -eu

echo '#include "host/modules.h"'
echo 'const struct module modules[] = {'
for file in "$@"; do
    source=$(cat "$file")
    name=${file##*/js/}
    echo "{ \"./${name%.js}\", (const unsigned char[]){"
    printf '(function (exports, require, host) { "use strict"; %s\n})' "$source" |
        od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
    echo '0 } },'
done
echo '{ 0, 0 } };'
