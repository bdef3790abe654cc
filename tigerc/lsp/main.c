/* main.c - tigerc-lsp, the language server: its command line.  */
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/help.h"
#include "lsp/server.h"
#include "support/memory_stream.h"

/* For a stop outside the compiler, whose own are guarded.  */
static void stop(struct handler *handler, struct stop stop) {
  (void)handler;
  stop_print(stderr, "tigerc-lsp", stop);
  if (stop.reason == STOP_USAGE_ERROR)
    fputs("Try 'tigerc-lsp --help' for more information.\n", stderr);
  _Exit(stop.status);
}

static void show_help(void) {
  fputs("Usage: tigerc-lsp [OPTION]...\n"
        "Serve Tiger to an editor: the Language Server Protocol on standard input and\n"
        "output.  A file is checked with the options in the nearest tiger_flags.txt.\n"
        "\n"
        "  --stdio                change nothing: tigerc-lsp always works so\n"
        "  --clientProcessId=PID  change nothing: it ends when its input does\n"
        "  --help                 print this help, and exit\n"
        "  --version              print the version, and exit\n"
        "\n"
        "Exit status: 0 after the request 'shutdown'; 64 for a wrong command line;\n"
        "1 for anything else.\n"
        "\n"
        "Report bugs to: " PACKAGE_BUGREPORT "\n"
        "Full documentation: 'man tigerc-lsp'.\n",
        stdout);
}

/* As tigerc's, but for the first line.  */
static void show_version(void) {
  struct memory_stream text;
  print_version(memory_stream_open(&text));
  printf("tigerc-lsp (" PACKAGE_NAME ") " PACKAGE_VERSION "%s",
         strchr(memory_stream_flush(&text), '\n'));
  memory_stream_free(&text);
}

int main(int argc, char **argv) {
  static struct handler handler = {stop, NULL};
  static const struct option options[] = {{"stdio", no_argument, NULL, 's'},
                                          {"clientProcessId", required_argument, NULL, 's'},
                                          {"help", no_argument, NULL, 'h'},
                                          {"version", no_argument, NULL, 'v'},
                                          {0}};
  handle_stops(&handler);
  while (optind < argc) {
    const char *word = argv[optind];
    int found = getopt_long(argc, argv, "+:", options, NULL);
    if (found == 's')
      continue;
    if (found != 'h' && found != 'v')
      usage_error("'%s' is not an option, or lacks its value", word);
    (found == 'h' ? show_help : show_version)();
    if (fflush(stdout) != 0)
      fatal_error("cannot write to standard output");
    return EXIT_SUCCESS;
  }
  signal(SIGPIPE, SIG_IGN);
  return serve();
}
