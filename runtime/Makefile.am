# The runtime is freestanding x86-64 code whatever the host is, so the host's tools and flags are
# all replaced here.
AUTOMAKE_OPTIONS = -Wno-gnu -Wno-override -Wno-portability -Wno-extra-portability nostdinc
CC = $(CC_FOR_TARGET)
AR = $(AR_FOR_TARGET)
RANLIB = $(RANLIB_FOR_TARGET)
ARFLAGS = crD
CPPASCOMPILE = $(COMPILE)
COMPILE = $(CC_FOR_TARGET) $(INCLUDES_FOR_TARGET) -I$(srcdir) -std=gnu11 -Wall -Wextra \
	-march=x86-64 $(CFLAGS_FOR_TARGET) $(required_flags)

# Compiled Tiger code aligns the stack to 8 bytes only; the collector reads objects as many types.
# A backtrace may start at any instruction.
required_flags = -ffreestanding -fno-stack-protector -fno-pie -fno-lto -mstackrealign \
	-fno-strict-aliasing -fasynchronous-unwind-tables

EXTRA_DIST = check-layers
check-local: $(libtigerrt_a_OBJECTS)
	$(SHELL) $(srcdir)/check-layers $(libtigerrt_a_OBJECTS)

runtimedir = $(pkglibdir)
runtime_LIBRARIES = libtigerrt.a

# For programs with primitives: the same, started by the C library.  It hides its own names, so that
# C may have them too.  tigerc points the C compiler at a folder that has only the header.
noinst_LIBRARIES = libhosted.a
libhosted_a_SOURCES = hosted/crossings.S hosted/hosted.c
include_HEADERS = hosted/tiger.h
runtime_DATA = libtigerrt-hosted.a
nobase_runtime_DATA = include/tiger.h
CLEANFILES = hosted/whole.o $(runtime_DATA) $(nobase_runtime_DATA)

# One object, in an archive so that packagers' tools do not take it for the host's code.
libtigerrt-hosted.a: libtigerrt.a libhosted.a
	$(AM_V_GEN)$(LD_FOR_TARGET) -m elf_x86_64 -r -o hosted/whole.o \
	  --whole-archive libtigerrt.a libhosted.a
	$(AM_V_at)$(OBJCOPY_FOR_TARGET) --wildcard -G main -G 'tiger_*' hosted/whole.o
	$(AM_V_at)$(AR) $(ARFLAGS)s $@ hosted/whole.o

include/tiger.h: hosted/tiger.h
	$(AM_V_GEN)$(MKDIR_P) include && cp -f $(srcdir)/hosted/tiger.h $@

libtigerrt_a_SOURCES = \
	abi.h \
	append.c \
	arrays.c \
	backtrace.c \
	backtrace.h \
	builtins.S \
	bulk.S \
	bytes.h \
	call_list.h \
	cgroup.c \
	cgroup.h \
	cgroup_search.h \
	codes.S \
	cpu.c \
	cpu.h \
	detours.S \
	entry.S \
	entry.h \
	environment.c \
	environment.h \
	errors.c \
	errors.h \
	fail.c \
	fail.h \
	function.h \
	gc/birthplace.c \
	gc/birthplace.h \
	gc/gap.c \
	gc/gap.h \
	gc/heap.c \
	gc/heap.h \
	gc/large.c \
	gc/large.h \
	gc/major.c \
	gc/major.h \
	gc/marks.h \
	gc/minor.c \
	gc/minor.h \
	gc/nursery.c \
	gc/nursery.h \
	gc/old.c \
	gc/old.h \
	gc/remembered.c \
	gc/remembered.h \
	gc/roots.c \
	gc/roots.h \
	gc/space.c \
	gc/space.h \
	gc/stats.c \
	gc/stats.h \
	gc/tenure.c \
	gc/tenure.h \
	gc/verify.c \
	gc/verify.h \
	host.c \
	host.h \
	io.c \
	messages.h \
	new_string.h \
	object.c \
	object.h \
	open.S \
	open.h \
	profile.c \
	profile.h \
	profile_save.h \
	profile_text.h \
	settings.c \
	settings.h \
	slices.c \
	stack.c \
	stack.h \
	start.c \
	stream.c \
	stream.h \
	strings.c \
	system.h \
	tally.S \
	text.c \
	text.h \
	trees.c \
	unwind.c \
	unwind.h
