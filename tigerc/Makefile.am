include $(top_srcdir)/build-aux/host-flags.am

bin_PROGRAMS = tigerc
tigerc_SOURCES = driver/main.c
tigerc_LDADD = libtigerc.a

# All the rest is an archive, so that tests can link it too.
noinst_LIBRARIES = libtigerc.a
AM_YFLAGS = -d -Wno-yacc
BUILT_SOURCES = front/parser.h

libtigerc_a_SOURCES = \
	support/arena.c \
	support/arena.h \
	support/diagnostic.h \
	support/fatal.c \
	support/fatal.h \
	support/printer.c \
	support/printer.h \
	support/source.h \
	support/symbol.c \
	support/symbol.h \
	support/vec.c \
	support/vec.h

libtigerc_a_SOURCES += \
	front/absyn.h \
	front/dump.h \
	front/escape.h \
	front/lexer.l \
	front/library.c \
	front/library.h \
	front/parse.h \
	front/parser.y \
	front/semant.h \
	front/types.h \
	front/warn.h

# ir/

# opt/

# back/

libtigerc_a_SOURCES += \
	x86/registers.h

# inspect/

libtigerc_a_SOURCES += \
	driver/cleanup.c \
	driver/cleanup.h \
	driver/help.c \
	driver/help.h \
	driver/options.c \
	driver/options.h \
	driver/output.c \
	driver/output.h \
	driver/passes.h \
	driver/stack.c \
	driver/stack.h \
	driver/timings.c \
	driver/timings.h \
	driver/tools.c \
	driver/tools.h
