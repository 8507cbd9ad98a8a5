#!/bin/sh
# Stands in for jpackage's Linux launcher, which asks dpkg and rpm about itself at every start.
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in */*) bin=${self%/*} ;; *) bin=. ;; esac

# In the C locale Java 17 cannot open a path with other than ASCII in it, its own included.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) export LC_ALL=C.UTF-8 ;;
esac

exec "$bin/../lib/runtime/bin/java" @OPTIONS@ -m dev.tilework/dev.tilework.Main "$@"
