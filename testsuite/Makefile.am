include $(top_srcdir)/build-aux/host-flags.am

# Tests written in C.  They link the compiler's archive, and an .exp file runs them.
check_PROGRAMS = verifier/contained verifier/corrupt verifier/orders verifier/unknown
verifier_contained_LDADD = $(top_builddir)/tigerc/driver/main.$(OBJEXT) $(LDADD)
verifier_corrupt_SOURCES = \
	verifier/corrupt.c \
	verifier/corrupt_instrs.c \
	verifier/corrupt_ssa.c \
	verifier/corrupt_trees.c \
	verifier/corruptions.h

check_PROGRAMS += verifier/destination verifier/guarded

check_PROGRAMS += tiler/tiler
tiler_tiler_SOURCES = \
	tiler/search.c \
	tiler/simulate.c \
	tiler/tiler.c \
	tiler/tiler.h \
	tiler/trees.c

EXTRA_DIST = boards config fuzz lib

# Each topic is distributed whole, so a new test needs no line here.
dist-hook:
	cp -fpR $(srcdir)/tigerc.*/ $(distdir)

# Every worker goes through the whole suite and runs the tests that no other has claimed, so
# "make -jN check" keeps up to eight processors busy.
workers = worker-1 worker-2 worker-3 worker-4 worker-5 worker-6 worker-7 worker-8
.PHONY: $(workers) suite

# The limit on files, 128 MiB or more, stops a program that prints for ever.
$(workers):
	@test -f results/finished || { \
	  ulimit -f 262144; \
	  $(MKDIR_P) results/$@ && \
	  DEJAGNU=/dev/null $(DEJAGNU_RUNTEST) --tool tigerc --outdir results/$@ $(compiler) $(RUNTESTFLAGS) \
	    >results/$@/output 2>&1 </dev/null; \
	  touch results/finished; }

suite: site.exp
	@test -n '$(DEJAGNU_RUNTEST)' || \
	  { echo 'The tests need DejaGnu: install the package dejagnu and configure again.' >&2; exit 1; }
	@rm -rf results tigerc.log tigerc.sum
	@$(MKDIR_P) results/claims
	@$(MAKE) $(AM_MAKEFLAGS) $(workers)
	@$(SHELL) $(srcdir)/lib/summarize results

check-local:
	@$(MAKE) $(AM_MAKEFLAGS) suite

installcheck-local: $(check_PROGRAMS)
	@$(MAKE) $(AM_MAKEFLAGS) suite compiler="TIGERC='$(DESTDIR)$(bindir)/`echo tigerc | sed '$(transform)'`' \
	  RUNTIME='$${DESTDIR:+$(DESTDIR)$(pkglibdir)}' programs.exp"

mostlyclean-local:
	rm -rf results tigerc.log tigerc.sum
