/* options.h - the command line, parsed and checked.  */
#ifndef TIGERC_CORE_OPTIONS_H
#define TIGERC_CORE_OPTIONS_H

#include "core/command_line.h"
#include "core/pipeline.h"
#include "core/shell.h"
#include "front/imports.h"
#include "inspect/graph.h"
#include "support/diagnostic.h"
#include "treefile/read.h"

/* The forms that a program takes on disk, in order.  */
enum file_kind { FILE_TIGER, FILE_ASSEMBLY, FILE_OBJECT, FILE_EXECUTABLE };

struct dependency_options {
  const char *file;   /* Null unless they are wanted.  */
  word_vec targets;   /* As they are to be written.  */
  const char *output; /* The target if there are no others.  */
  bool adds_phony_targets, is_from_standard_input;
};

struct options {
  const char *input;
  enum file_kind input_kind;
  enum file_kind goal; /* FILE_TIGER if nothing is to be built.  */
  /* Where each form is to be kept, if anywhere: the goal, and those of -save-temps.  */
  const char *outputs[FILE_EXECUTABLE + 1];
  bool run, verbose, time_report;
  word_vec search_folders;
  struct dialect_options dialect;
  struct import_options imports;
  struct dependency_options dependencies;
  word_vec c_files, libraries; /* Those in C or compiled from it; the options -l and -L.  */
  bool has_c, is_static;
  struct diagnostic_options diagnostics;
  bool front_dumps[FRONT_STAGE_COUNT];
  bool listing;                  /* The input is three-address code, for the allocator alone.  */
  bool is_tree_file, check_form; /* The kind of a tree file is FILE_TIGER too.  */
  enum tree_form form;
  const char *emit_tree, *tree_output; /* The pass whose result is written, or null; and where.  */
  const char *tiles;                   /* The machine to tile for, or null.  */
  bool draw_graph;
  enum graph_kind graph;
  const char *html;                             /* The report's file, or null.  */
  char *const *html_omits;                      /* See report_begin.  Only a shell sets it.  */
  const char *interpret;                        /* The pass whose result is to be run, or null.  */
  const char *profile_to_make, *profile_to_use; /* Their files, or null.  */
  unsigned opt_info;                            /* Its classes (inspect/opt_info.h), or 0.  */
  const char *opt_info_file;                    /* Null for standard error.  */
  struct pipeline_options pipeline;
};

/* Stops after an option that only prints, such as --help, and if the command line is wrong.  ARGV
   ends with a null.  */
struct options options_parse(struct arena *arena, const struct shell *shell, int argc, char **argv);

#endif
