include $(top_srcdir)/build-aux/host-flags.am

bin_PROGRAMS = tigerc
tigerc_SOURCES = driver/main.c
tigerc_LDADD = libtigerc.a

# Bash finds a completion by the name of its command.
EXTRA_DIST = driver/completion.bash
completionsdir = $(datadir)/bash-completion/completions
completion = $(DESTDIR)$(completionsdir)/`echo tigerc | sed '$(transform)'`

install-data-local:
	$(MKDIR_P) "$(DESTDIR)$(completionsdir)"
	$(INSTALL_DATA) $(srcdir)/driver/completion.bash "$(completion)"

uninstall-local:
	rm -f "$(completion)"

# All the rest is an archive, so that tests can link it too.
noinst_LIBRARIES = libtigerc.a
AM_YFLAGS = -d -Wno-yacc
BUILT_SOURCES = front/parser.h

libtigerc_a_SOURCES = \
	support/arena.c \
	support/arena.h \
	support/diagnostic.c \
	support/diagnostic.h \
	support/fatal.c \
	support/fatal.h \
	support/heap.c \
	support/heap.h \
	support/intset.h \
	support/printer.c \
	support/printer.h \
	support/source.c \
	support/source.h \
	support/symbol.c \
	support/symbol.h \
	support/vec.c \
	support/vec.h

libtigerc_a_SOURCES += \
	front/absyn.c \
	front/absyn.h \
	front/checker.h \
	front/declare.c \
	front/dump.c \
	front/dump.h \
	front/env.c \
	front/env.h \
	front/escape.c \
	front/escape.h \
	front/lexer.h \
	front/lexer.l \
	front/library.c \
	front/library.h \
	front/lookup.c \
	front/mismatch.c \
	front/parse.h \
	front/parser.y \
	front/recovery.c \
	front/recovery.h \
	front/semant.c \
	front/semant.h \
	front/spelling.c \
	front/spelling.h \
	front/syntax_error.c \
	front/syntax_error.h \
	front/types.c \
	front/types.h \
	front/warn.c \
	front/warn.h

libtigerc_a_SOURCES += \
	ir/blocks.c \
	ir/callgraph.c \
	ir/callgraph.h \
	ir/canon.c \
	ir/canon.h \
	ir/flowgraph.c \
	ir/flowgraph.h \
	ir/forms.c \
	ir/forms.h \
	ir/frame.c \
	ir/frame.h \
	ir/print.c \
	ir/print.h \
	ir/scope.c \
	ir/scope.h \
	ir/temp.c \
	ir/temp.h \
	ir/trace.c \
	ir/translate.c \
	ir/translate.h \
	ir/tree.c \
	ir/tree.h \
	ir/verify.c \
	ir/verify.h

libtigerc_a_SOURCES += \
	opt/algebra.c \
	opt/algebra.h \
	opt/barriers.c \
	opt/build.c \
	opt/bulk.c \
	opt/checks.c \
	opt/clone.c \
	opt/clone.h \
	opt/dce.c \
	opt/divide.c \
	opt/gvn.c \
	opt/induction.c \
	opt/induction.h \
	opt/inline.c \
	opt/leave.c \
	opt/library.c \
	opt/licm.c \
	opt/locals.c \
	opt/nonnil.c \
	opt/nonnil.h \
	opt/passes.h \
	opt/print.c \
	opt/print.h \
	opt/promote.c \
	opt/ranges.c \
	opt/ranges.h \
	opt/recursion.c \
	opt/rename.c \
	opt/rename.h \
	opt/rotate.c \
	opt/select.c \
	opt/ssa.c \
	opt/ssa.h \
	opt/summary.c \
	opt/summary.h \
	opt/switch.c \
	opt/tailcall.c \
	opt/tailrec.c \
	opt/thread.c \
	opt/tidy.c \
	opt/unroll.c \
	opt/verify.c \
	opt/verify.h \
	opt/version.c

libtigerc_a_SOURCES += \
	back/assem.c \
	back/assem.h \
	back/color.c \
	back/color.h \
	back/interference.c \
	back/interference.h \
	back/liveness.c \
	back/liveness.h \
	back/print.c \
	back/print.h \
	back/print_story.c \
	back/print_table.c \
	back/print_table.h \
	back/regalloc.c \
	back/regalloc.h \
	back/slots.c \
	back/spill.c \
	back/spill.h \
	back/split.c \
	back/story.c \
	back/story.h \
	back/verify.c \
	back/verify.h

libtigerc_a_SOURCES += \
	x86/debug.c \
	x86/debug.h \
	x86/debug_frames.c \
	x86/debug_frames.h \
	x86/debug_scopes.c \
	x86/debug_scopes.h \
	x86/dwarf.c \
	x86/dwarf.h \
	x86/dwarf_entries.c \
	x86/dwarf_entries.h \
	x86/dwarf_types.c \
	x86/emit.c \
	x86/emit.h \
	x86/expand.c \
	x86/framemaps.c \
	x86/instructions.c \
	x86/instructions.h \
	x86/module.c \
	x86/module.h \
	x86/munch.c \
	x86/munch.h \
	x86/registers.c \
	x86/registers.h \
	x86/saves.c \
	x86/tiles.c \
	x86/tiles.h \
	x86/writer.c \
	x86/writer.h

libtigerc_a_SOURCES += \
	inspect/capture.c \
	inspect/capture.h \
	inspect/code.c \
	inspect/code.h \
	inspect/graph.c \
	inspect/graph.h \
	inspect/interpret.c \
	inspect/interpret.h \
	inspect/listing.c \
	inspect/listing.h \
	inspect/listing_parse.c \
	inspect/listing_parse.h \
	inspect/report.c \
	inspect/report.h \
	inspect/stage.c \
	inspect/stage.h \
	inspect/world.c \
	inspect/world.h

# The page of --html, with its style and scripts put in, as a C string.
page_scripts = \
	inspect/page/common.js \
	inspect/page/listing.js \
	inspect/page/flow.js \
	inspect/page/colouring.js \
	inspect/page/main.js
page_files = inspect/page/page.html inspect/page/style.css $(page_scripts)
EXTRA_DIST += $(page_files)
BUILT_SOURCES += inspect/page.inc
CLEANFILES = inspect/page.inc

inspect/page.inc: $(page_files)
	$(AM_V_GEN)$(MKDIR_P) inspect && \
	(cd $(srcdir) && cat $(page_scripts) | \
	  sed -e '/^<style>$$/r inspect/page/style.css' -e '/^<script>$$/r /dev/stdin' inspect/page/page.html) | \
	  sed -e 's/[\\"?]/\\&/g' -e 's/.*/"&\\n"/' >$@.tmp && mv $@.tmp $@

libtigerc_a_SOURCES += \
	driver/cleanup.c \
	driver/cleanup.h \
	driver/help.c \
	driver/help.h \
	driver/options.c \
	driver/options.h \
	driver/output.c \
	driver/output.h \
	driver/passes.c \
	driver/passes.h \
	driver/stack.c \
	driver/stack.h \
	driver/timings.c \
	driver/timings.h \
	driver/tools.c \
	driver/tools.h \
	driver/views.c \
	driver/views.h

include $(top_srcdir)/testsuite/fuzz/fuzz.am
