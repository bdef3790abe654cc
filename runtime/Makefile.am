# The runtime is freestanding x86-64 code whatever the host is, so the host's tools and flags are
# all replaced here.
AUTOMAKE_OPTIONS = -Wno-gnu -Wno-override -Wno-portability -Wno-extra-portability nostdinc
CC = $(CC_FOR_TARGET)
AR = $(AR_FOR_TARGET)
RANLIB = $(RANLIB_FOR_TARGET)
ARFLAGS = crD
CPPASCOMPILE = $(COMPILE)
COMPILE = $(CC_FOR_TARGET) $(INCLUDES_FOR_TARGET) -I$(top_srcdir) -std=gnu11 -Wall -Wextra \
	-march=x86-64 $(CFLAGS_FOR_TARGET) $(required_flags)

# Compiled Tiger code aligns the stack to 8 bytes only.
required_flags = -ffreestanding -fno-stack-protector -fno-pie -fno-lto -mstackrealign

runtimedir = $(pkglibdir)
runtime_LIBRARIES = libtigerrt.a

libtigerrt_a_SOURCES = \
	abi.h
