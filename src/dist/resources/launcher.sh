#!/bin/sh
# Stands in for jpackage's Linux launcher, which asks dpkg and rpm about itself at every start.
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in */*) bin=${self%/*} ;; *) bin=. ;; esac

# In the C locale, or one that is not installed, Java 17 cannot open a path with other than ASCII in it, its own included.
case $(command -p locale charmap 2>/dev/null) in
  '' | ANSI_X3.4-1968) export LC_ALL=C.UTF-8 ;;
esac

exec "$bin/../lib/runtime/bin/java" @OPTIONS@ -m dev.tilework/dev.tilework.Main "$@"
