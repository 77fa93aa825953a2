#!/usr/bin/env bash
# Usage: run.sh SOURCE-FOLDER WORK-FOLDER SECONDS [TARGET...]
# Builds the fuzzer with clang, and runs each target for that long. The work folder keeps each
# target's corpus and log, and any input that fails.
set -euo pipefail
source_dir=$(cd "$1" && pwd)
seconds=$3
mkdir -p "$2"
cd "$2"

flags='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
[[ -f Makefile ]] || "$source_dir/configure" -q --disable-shared --enable-static \
    CC="${FUZZ_CC:-clang}" CFLAGS="$flags" CPPFLAGS=-DARENA_BLOCK_SIZE=0
make -s -j "$(getconf _NPROCESSORS_ONLN)" LIBTOOLFLAGS=--silent tests/fuzzer

targets=("${@:4}")
((${#targets[@]} > 0)) || mapfile -t targets < <(tests/fuzzer)
status=0
for target in "${targets[@]}"; do
    rm -rf "runs/$target/data"
    mkdir -p "runs/$target/corpus"
    cp -R "$source_dir/samples/data" "runs/$target"
    chmod -R u+w "runs/$target/data"
    if (cd "runs/$target" && FUZZ_TARGET=$target ../../tests/fuzzer corpus \
        -max_total_time="$seconds" -timeout=20 -max_len=40000 >log 2>&1); then
        echo "$target: $(tail -n 1 "runs/$target/log")"
    else
        echo "$target: FAILED; see $PWD/runs/$target/log"
        status=1
    fi
done
exit $status
