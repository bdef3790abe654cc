/* help.c - the texts of --help and --version.  man/tigerc.1 and the bash completion follow it.  */
#include "driver/help.h"

#include "x86/registers.h"

void print_help(FILE *out) {
  fprintf(out,
          "Usage: tigerc [OPTION]... FILE\n"
          "Compile the Tiger program in FILE to an x86-64 Linux executable.\n"
          "A FILE ending in .s or .o is assembled or linked.  - is standard input.\n"
          "\n"
          "What to make:\n"
          "  -o FILE                write to FILE, not to a.out, NAME.s or NAME.o\n"
          "  -S                     stop at assembly; '-o -' is standard output\n"
          "  -c                     stop at an object file\n"
          "  -fsyntax-only          stop after checking the program\n"
          "  --run                  build in a temporary folder, and run the program\n"
          "\n"
          "Code:\n"
          "  -O0                    use the book's pipeline\n"
          "  -Og                    the same, with every variable in the frame, for gdb\n"
          "  -O2                    optimise (the default; also -O, -O1 and -O3)\n"
          "  -fno-PASS              switch one optimisation off\n"
          "  -g                     add DWARF debugging information\n"
          "  -fexit-value           exit with the value of a program of type int\n"
          "  --registers=K          allocate from only K registers, %d to %d\n"
          "\n"
          "Diagnostics:\n"
          "  --std=appel            refuse library functions and escapes not in the book\n"
          "  -Wall                  warn of code that is probably a mistake\n"
          "  -Werror                treat warnings as errors\n"
          "  -w                     give no warnings\n"
          "  -fdiagnostics-color=WHEN     use colour: auto, always or never\n"
          "  -fdiagnostics-format=FORMAT  write diagnostics as text or json\n"
          "\n"
          "Looking inside (-O0 is implied unless a level or an optimisation is named;\n"
          "nothing is built unless that is asked for too):\n"
          "  --dump=STAGE[,...]     print tokens, ast, types, escapes, tree, canon, blocks,\n"
          "                           traces, munch, liveness, regalloc, asm, or any pass\n"
          "  --function=NAME        show only the functions called NAME\n"
          "\n"
          "The compiler itself:\n"
          "  --list-passes          name the optimisations, and exit\n"
          "  --verify               check the invariants of the IR after every pass\n"
          "  -ftime-report          print the time taken by each stage\n"
          "  -save-temps            keep NAME.s and NAME.o in the current folder\n"
          "  -B DIR                 look in DIR first for as, ld and the runtime library\n"
          "  -v                     print the commands that are run\n"
          "  --help                 print this help, and exit\n"
          "  --version              print the version, and exit\n"
          "\n"
          "Exit status: 0 for success; 2, 3, 4 or 5 for a lexical, syntax, naming or type\n"
          "error; 64 for a wrong command line; 1 for anything else.\n"
          "\n"
          "Report bugs to: " PACKAGE_BUGREPORT "\n"
          "Full documentation: 'man tigerc', and 'man 7 tiger' for the language.\n",
          X86_FEWEST_REGISTERS, X86_MOST_REGISTERS);
}

void print_version(FILE *out) {
  fputs("tigerc " PACKAGE_VERSION "\n"
        "Copyright (C) 2026 Tigerc maintainers\n"
        "License MIT; programs linked with the runtime library owe no notice.\n"
        "This is free software: you are free to change and redistribute it.\n"
        "There is NO WARRANTY, to the extent permitted by law.\n",
        out);
}
