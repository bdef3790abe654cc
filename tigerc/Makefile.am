include $(top_srcdir)/build-aux/host-flags.am

bin_PROGRAMS = tigerc
tigerc_SOURCES = driver/main.c
tigerc_LDADD = libdriver.a libtigerc.a

# The first is the compiler itself: see core/compiler.h.  Tests link the second too.
noinst_LIBRARIES = libtigerc.a libdriver.a
libtigerc_a_SOURCES =
BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST =

# Each folder lists its own files.
include $(srcdir)/support/local.am
include $(srcdir)/ir/local.am
include $(srcdir)/front/local.am
include $(srcdir)/translate/local.am
include $(srcdir)/opt/local.am
include $(srcdir)/back/local.am
include $(srcdir)/x86/local.am
include $(srcdir)/inspect/local.am
include $(srcdir)/treefile/local.am
include $(srcdir)/core/local.am
include $(srcdir)/driver/local.am
include $(srcdir)/lsp/local.am
include $(srcdir)/playground/local.am

include $(top_srcdir)/testsuite/fuzz/fuzz.am
