/* limits.h - the optimiser's thresholds, each with its reason.  Sizes are as ssa_size counts.  */
#ifndef TIGERC_OPT_LIMITS_H
#define TIGERC_OPT_LIMITS_H

/* Whole functions.  Past one of these, -v says so.  */
enum {
  DEEPEST_OPTIMISED_LOOP = 40, /* The work on a block grows with the loops around it.  */
  LARGEST_TO_REPEAT = 30000, /* Values.  With more, each pass runs once: they outgrow the cache.  */
  /* Many variables that meet at many joins need quadratically many arguments of phis.  A function
     may have the first number, and the second for each of its values.  */
  PHI_ARGUMENTS = 20000,
  PHI_ARGUMENTS_PER_VALUE = 8,
};

/* Classes of memory, of which there are CLASS_COUNT.  Past one of these too, -v says so.  */
enum {
  VARIABLE_CLASSES =
      384, /* For a function and those around it; it takes up to 3/4 of those left. */
  CLASSES_OF_A_TYPE = 64, /* Half of the least that variables leave.  */
};

/* Renaming a variable may need an argument of a phi at every edge into a join.  */
enum {
  MOST_FREED_LOCALS = 256, /* In one function.  More would be spilled again.  */
  MOST_COPIED_PHIS = 64,   /* Of a block that is threaded or rotated.  The same holds.  */
};

/* Profiles.  The first two are fractions of the frequency of the program's hottest block.  */
enum {
  HOT_WITHIN = 10000,      /* What runs less often than this is not worth more code.  */
  HOTTEST_WITHIN = 20,     /* What runs more often is worth extra.  */
  PREDICTABLE_WITHIN = 50, /* A branch that errs once in so many costs less than a select.  */
};

/* inline.  The first six are the largest callee of each kind.  */
enum {
  INLINE_TINY = 10,          /* No larger than the call.  */
  INLINE_SMALL = 70,         /* Worth a copy wherever it runs often.  */
  INLINE_NESTED = 140,       /* The same, for one that keeps its caller's variables in memory.  */
  INLINE_HOTTEST = 140,      /* The same, where a profile shows much of the time to go.  */
  INLINE_TWO_CALLS = 400,    /* Last in a while loop; the only other call primes that.  */
  INLINE_ONLY_CALL = 500,    /* Moved and not copied.  */
  INLINE_FULL_CALLER = 2500, /* A larger caller takes only tiny ones: it would spill the rest.  */
  INLINE_FRAME_WORDS =
      5,             /* What a callee may add to each frame of a recursion: the callee-saves. */
  INLINE_LEVELS = 6, /* Each level optimises the code of those inside it once more.  */
};

/* What the optimiser takes the machine to have.  */
enum {
  ARGUMENT_REGISTERS = 8, /* A call with more arguments needs its caller's frame.  */
  SCRATCH_REGISTERS = 9,  /* A function may use these without a frame, until it makes a call.  */
};

/* Characters.  */
enum {
  ARRAY_DIMENSIONS = 8,   /* Each may take one more look at every new array.  */
  LONGEST_KEYWORD = 10,   /* Bytes compared one by one.  With more, a call costs less.  */
  MOST_KEYWORDS = 200,    /* Comparisons expanded in a function: each is up to twenty blocks.  */
  SLICE_STEPS = 2000,     /* Values and edges between a substring and its uses: many keywords.  */
  BYTE_TESTS = 64,        /* In a row, that become one; the rest start another row.  */
  MOST_BYTE_CLASSES = 48, /* Each is compared with the others.  A lexer has fewer.  */
  CODE_PHI_DEPTH = 2,     /* This and the next: of the search that spares a table its guard.  */
  CODE_PHI_ARGUMENTS = 4,
};

/* recursion.  In a larger function, the call is not what costs.  */
enum { RECURSION_ORIGINAL = 60, RECURSION_RESULT = 160, RECURSION_LEVELS = 3 };

/* fields and flatten.  Widths are in words, with the one that tells nil.  */
enum {
  FLAT_WORDS = 8,         /* A wider record costs more to copy and to spill than to share.  */
  FLAT_ELEMENT_WORDS = 7, /* An array that is mostly nil, or one record, grows by this factor.  */
  FLAT_OWNER_FIELDS = 16, /* A record with more would grow too large.  */
  FLAT_NESTING = 4,       /* Of records inside records: the search recurses on it.  */
};

/* thread.  */
enum {
  THREAD_COPY = 8,   /* The largest block that saving one branch pays for.  */
  THREAD_RETURN = 2, /* The same for saving one jump to a return.  */
  TAIL_STORES = 16,  /* The statics that a return may put back besides, if a jump can come of it. */
  THREAD_ROUNDS = 3, /* Each walks the whole function, and finds fewer than the last.  */
  THREAD_BLOCKS = 2000,  /* A round must find a thread for every so many, to repay that walk.  */
  THREAD_RUNGS = 24,     /* Threaded joins in a row; the work on each grows with their number.  */
  THREAD_KEPT = 32,      /* Odds keep one part in so many: frequencies may be too high.  */
  THREAD_CONDITIONS = 4, /* Dominators to search for the same test; it is seldom further up.  */
};

/* Loops.  */
enum {
  LARGEST_STEP = 1 << 16,       /* Of an induction variable, so that its slack cannot overflow.  */
  ROTATE_TEST = 16,             /* The test is copied, and saves one jump in each iteration.  */
  UNROLL_TRIPS = 9,             /* Enough for a cell and its neighbours, or a row of a sudoku.  */
  UNROLL_RESULT = 160,          /* A longer body has no overhead to speak of.  */
  UNROLL_FULL_FUNCTION = 3000,  /* Keeps a function of many small loops from growing tenfold.  */
  VERSION_LOOP = 120,           /* In a larger one, the checks are a small part.  */
  VERSION_FULL_FUNCTION = 4000, /* Each loop is there twice.  */
  VERSION_FEW_TRIPS = 64,  /* A loop that runs once, and no longer, does not repay its tests.  */
  VERSION_INDEX_DEPTH = 3, /* Operations in a subscript, as in `a * n + i + 1'.  */
  CARRY_PLACES = 4,        /* In one loop.  More would be spilled, and so stored twice.  */
  CARRY_LOOP = 240,        /* In a larger one, the wait for a store is a small part.  */
  MOST_FORWARDED = 8,      /* Places in a function: each may take a register.  */
  BULK_LOOP = 12,          /* A fill or a copy is no larger, so the rest need no search.  */
};

/* Strings.  */
enum {
  PAD_LOOP = 14,         /* A loop that only pads is no larger, so the rest need no search.  */
  LONGEST_RUN_BITS = 48, /* No memory holds a longer run, and sums of these do not overflow.  */
  MOST_PIECES = 32,      /* Of one chain.  All are live at once; the rest are appended to it.  */
  STORED_BYTES = 4,      /* A longer literal costs less to copy than to store byte by byte.  */
  OWNER_STEPS = 64,      /* For each value of a function, in following its open strings.  */
};

/* Divisions.  */
enum {
  REMAINDER_DEPTH = 3, /* Of the sums and phis in a dividend, as in `i + d - 1 + n'.  */
  REMAINDER_STEP = 16, /* A larger constant term may well exceed a modulus that is unknown.  */
  REMAINDER_LARGE = 1 << 16, /* A modulus that most of a program's numbers are below.  */
  RECIPROCAL_TRIPS = 4,      /* Divisions that repay working out a multiplier.  */
  POWERS_DEPTH = 3,          /* Of the phis and products in a divisor: round a loop, and out.  */
};

/* vectorise.  */
enum {
  VECTOR_LOOP = 200,        /* With its phis.  The work on a loop grows with the square of this.  */
  VECTOR_KERNELS = 64,      /* In one function.  Each adds a hundred lines or more of assembly.  */
  VECTOR_CALL = 128,        /* Instructions of the scalar loop that take as long as a call.  */
  VECTOR_FEWEST_TRIPS = 16, /* However large the body: several may be left over.  */
  VECTOR_DISTANCE = 24,     /* Elements.  A load that is closer behind a store waits for it.  */
};

/* Branches.  */
enum {
  SWITCH_CASES =
      8, /* Common cases tend to come first, so a shorter chain beats one indirect jump. */
  SWITCH_SPARSE = 8, /* Entries of a table for each case: the bytes of a few tests.  */
  SWITCH_AHEAD = 3,  /* Tests before a table, each for two thirds of what is left.  */
  CASCADE_WORK = 2,  /* Before a test in a row: enough to read a table.  */
  SELECT_WORK = 4,   /* Instructions of both arms, and moves: what a rare wrong guess costs.  */
};

/* Searches, which are cut short to keep the work linear.  What they miss is only slower.  */
enum {
  PROOF_STEPS = 48,     /* Of one proof about ranges.  */
  FORESIGHT_STEPS = 8,  /* Operations between a variable and its next value, as in a hash.  */
  INDUCTION_TESTS = 8,  /* At each end of a loop, which is where it mostly tests its variables.  */
  NONNIL_BLOCKS = 12,   /* Places where one record is known to exist.  */
  NEARBY_DIVISION = 24, /* Instructions between a remainder and the quotient that it shares.  */
  PHI_SWEEPS = 6,       /* Removing one phi can make another useless; the rest may wait.  */
};

/* leave-ssa.  */
enum {
  LEAVE_WAITING = 8,     /* Values that wait to join a tree keep their operands in registers.  */
  LEAVE_CONSTANTS = 8,   /* Wide ones that are set before one loop: a list that is searched.  */
  LEAVE_HEIGHT = 12,     /* Of a tree: instruction selection recurses on it.  */
  LEAVE_EARLY_MOVES = 2, /* Moves before a branch, which cost less than the jump that they save.  */
};

#endif
