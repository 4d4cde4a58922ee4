#!/usr/bin/env bash
# Runs the built bundle's self-test as a user would meet it: with no Python on the path, not as
# root, from a read-only folder whose name has a space and an accent, and from another directory.
set -euo pipefail
cd "$(dirname "$0")/../../dist"
sha256sum --check --quiet SHA256SUMS

scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
mkdir "$scratch/Clé USB" && mkdir -m 777 "$scratch/home"
tar -xzf fcptrainer-*-linux-*.tar.gz -C "$scratch/Clé USB"
chmod -R a-w "$scratch/Clé USB"

user=()
[ "$(id -u)" != 0 ] || user=(setpriv --reuid=65534 --regid=65534 --clear-groups)
cd /
# shellcheck disable=SC2016  # the inner shell is the one that knows the display
xvfb-run -a -s "-screen 0 1280x720x24 -ac -nolisten tcp" "${user[@]}" sh -c \
  'env -i PATH=/nowhere LC_ALL=C.UTF-8 DISPLAY="$DISPLAY" HOME="$1" "$2" self-test' \
  sh "$scratch/home" "$scratch/Clé USB/fcptrainer/fcp"
