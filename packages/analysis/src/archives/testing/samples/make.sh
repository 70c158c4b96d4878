#!/bin/sh
# Writes the archives of this folder, with Debian's p7zip-full, gcab, genisoimage, bzip2, xz-utils
# and zstd. They hold two lines of text, or zeros.
set -e
export LC_ALL=C.UTF-8
out=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
rm -f "$out"/*.7z

mkdir -p files/folder
printf 'First' > files/a.txt
printf 'Second' > files/folder/請求書.txt
head -c 5000000 /dev/zero > zeros

7z a -bso0 "$out/plain.7z" ./files/*
7z a -bso0 -psecret "$out/locked.7z" ./files/*
7z a -bso0 -psecret -mhe=on "$out/hidden-names.7z" ./files/*
7z a -bso0 "$out/zeros.7z" zeros
xz --lzma2=dict=512MiB,mf=hc3 < files/a.txt > "$out/dictionary.xz"
bzip2 < files/a.txt > "$out/a.txt.bz2"
xz < files/a.txt > "$out/a.txt.xz"
zstd -q < files/a.txt > "$out/a.txt.zst"
gcab -czn "$out/plain.cab" files/a.txt
# A disc image is mostly zeros, so it is kept compressed.
genisoimage -quiet -J files | gzip -9n > "$out/plain.iso.gz"
genisoimage -quiet -J -udf files | gzip -9n > "$out/udf.iso.gz"

ln -s ../../elsewhere files/symbolic
ln files/a.txt files/hard
tar -czf "$out/links.tar.gz" --owner=0 --group=0 -C files a.txt symbolic hard
