#!/bin/sh
# Stands in for jpackage's Linux launcher, which asks dpkg and rpm about itself at every start.
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in */*) bin=${self%/*} ;; *) bin=. ;; esac

# In the C locale, or one that is not installed, Java 17 cannot open a path with other than ASCII in it, its own included.
case $(command -p locale charmap 2>/dev/null) in
  '' | ANSI_X3.4-1968) export LC_ALL=C.UTF-8 ;;
esac

# With no graphics device, JavaFX and GTK would each load Mesa's software OpenGL only to turn it down.
renderer=
if [ ! -e /dev/dri ] && [ ! -e /dev/nvidiactl ] && [ ! -e /dev/dxg ]; then
  renderer=-Dprism.order=sw
  export GDK_GL="${GDK_GL:-disable}"
fi
# Few threads allocate at once, and each further arena holds on to memory of its own.
export MALLOC_ARENA_MAX="${MALLOC_ARENA_MAX:-1}"
# The compilers work in blocks of just under 32 KiB. Mapped one by one, these go back to the system when they are freed.
export MALLOC_MMAP_THRESHOLD_="${MALLOC_MMAP_THRESHOLD_:-32000}"

# The game is a module of the runtime, but naming it with -m would have Java check each archived class against the modules.
# Nothing is loaded from the class path, which would otherwise be the current folder.
exec "$bin/../lib/runtime/bin/java" $renderer @OPTIONS@ -cp /dev/null dev.tilework.Main "$@"
