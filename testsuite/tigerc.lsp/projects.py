"""Options, preludes and imports."""
# mypy: allow-untyped-defs, allow-untyped-calls
import os

from client import REQUEST_FAILED, Session, plain, ranges, span

CLASS = "let class A {} in end"
LIBRARY = "function «twice»(n: int): int = 2 * n\nvar four := «twice»(2)"
MAIN = 'let import "lib.tih" in «§twice»(four) end'


class Flags(Session):
    def test_the_nearest_counts(self):
        self.flags("-fobjects")
        self.assertEqual(self.check(CLASS, self.save("a/b/main.tig", "")), [])
        self.save("a/tiger_flags.txt", "-fclosures")
        self.assertNotEqual(self.check(CLASS, self.save("a/b/main.tig", "")), [])

    def test_forms_and_paths(self):
        self.save("the lib/course.tih", "var one := 1")
        self.save("include/lib.tih", "var two := 2")
        self.flags('\ufeff# -Wnonsense\r\n-fobjects\t--std epita\r\n\r\n-I\r\ninclude\r\n'
                   '--prelude="the lib/course.tih" # ours')
        self.assertEqual(self.check('let import "lib.tih" class A {} in one + two end',
                                    self.save("below/main.tig", "")), [])

    def test_a_bad_option_spoils_no_other(self):
        for bad, words in [("--nonsense", "unrecognized option '--nonsense'"), ("-I", "argument"),
                           ("--std pascal", "'pascal' is not valid"), ("fimports", "not an option"),
                           ("--prelude=none.tih", "none.tih")]:
            flags = self.flags("-fobjects\n" + bad)
            [problem] = self.check(CLASS)
            self.assertRegex(problem["message"], "^tiger_flags.txt: .*" + words)
            self.assertEqual(problem["relatedInformation"][0]["location"],
                             {"uri": flags, "range": span(1, 0, len(bad))})

    def test_other_options_do_nothing(self):
        out = self.folder / "out"
        self.flags(f"--help --version --list-passes --run -S -o {out} --html={out} -MD -MF {out} "
                   f"--dump=ast --interpret=tree -fopt-info={out} -fdiagnostics-format=sarif-file "
                   "-v -O2 clock.c -lm -fobjects")
        self.assertEqual(self.check('(print("text"); ' + CLASS + ")"), [])
        self.assertEqual(os.listdir(self.folder), ["tiger_flags.txt"])

    def test_a_change_is_seen(self):
        self.restart({"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}})
        self.assertNotEqual(self.check(CLASS), [])
        self.assertEqual(self.client.heard[0]["method"], "client/registerCapability")
        flags = self.flags("-fobjects")
        self.client.notify("workspace/didChangeWatchedFiles", changes=[{"uri": flags, "type": 2}])
        self.assertEqual(self.client.problems(self.uri), [])
        self.client.open(flags, "-fclosures")
        self.assertNotEqual(self.client.problems(self.uri), [])
        self.assertNotIn(flags, self.client.diagnostics)


class Imports(Session):
    def setUp(self):
        super().setUp()
        self.flags("-fimports -Wall")
        self.library = self.save("lib.tih", LIBRARY)

    def test_navigation(self):
        self.assertEqual(self.at("definition", MAIN),
                         {"uri": self.library, "range": ranges(LIBRARY)[0]})
        self.assertEqual(self.at("definition", 'let import "li§b.tih" in end'),
                         {"uri": self.library, "range": span(0, 0, 0)})
        self.assertEqual(self.at("documentSymbol", plain(MAIN)), [])
        self.assertIn("four", self.offered('let import "lib.tih" in (fo§'))

    def test_rename_from_either_side(self):
        wanted = {uri: [{"range": place, "newText": "double"} for place in ranges(text)]
                  for uri, text in [(self.uri, MAIN), (self.library, LIBRARY)]}
        self.assertEqual(self.at("rename", MAIN, newName="double")["changes"], wanted)
        inside = LIBRARY.replace("«", "«§", 1)
        self.assertEqual(self.at("rename", inside, self.library, newName="double"),
                         {"changes": wanted})
        self.check('let var double := 1 import "lib.tih" in double end', self.save("b.tig", ""))
        error = self.ask("rename", MAIN, newName="double")["error"]
        self.assertEqual(error["code"], REQUEST_FAILED)

    def test_unsaved_text_counts(self):
        self.assertEqual(self.check(MAIN), [])
        self.client.open(self.library, "var four := 4")
        self.assertEqual([p["range"] for p in self.client.problems(self.uri)], ranges(MAIN))
        self.client.notify("textDocument/didClose", textDocument={"uri": self.library})
        self.assertEqual(self.client.problems(self.uri), [])

    def test_a_file_that_was_never_saved(self):
        text = 'let import «"sub/../new.tih"» in §new end'
        self.save("sub/other.tih", "")
        self.assertEqual([p["range"] for p in self.check(text)], ranges(text))
        self.client.open((self.folder / "new.tih").as_uri(), "var new := 1")
        self.assertEqual(self.client.problems(self.uri), [])

    def test_an_error_shows_at_the_import(self):
        inner = self.save("inner.tih", b"\xef\xbb\xbf/* \xff\xe9 */ var a := b\r\n")
        self.save("outer.tih", 'import "inner.tih" import "inner.tih"')
        text = 'let import "lib.tih" import «"outer.tih"» in end'
        [problem] = self.check(text)
        self.assertEqual([problem["range"]], ranges(text))
        self.assertRegex(problem["message"], "^inner.tih:1: undeclared variable 'b'")
        self.assertEqual(problem["relatedInformation"][-1]["location"],
                         {"uri": inner, "range": span(0, 18, 19)})

    def test_a_broken_import_leaves_the_rest(self):
        for start in "function f(", 'import "main.tig"', 'import "lib.tih"', 'import "none.tih"':
            self.save("lib.tih", start + " var four := 4")
            self.assertEqual(self.hover('let import "lib.tih" in §four end'), "var four: int")
            self.assertNotEqual(self.client.problems(self.uri), [])

    def test_only_regular_files_are_read(self):
        os.mkfifo(self.folder / "pipe.tih")
        self.assertIn("no such file", self.check('import "pipe.tih"')[0]["message"])

    def test_a_stop_is_a_diagnostic(self):
        os.truncate(self.folder / "lib.tih", 65 << 20)
        self.assertIn("larger than the limit", self.check(MAIN)[0]["message"])
        self.assertEqual(self.hover("§1"), "int")

    def test_a_file_of_declarations(self):
        for flags in "", "-Wall", "-fimports -Wall", "--prelude=lib.tih -Wall":
            self.flags(flags)
            self.assertEqual(self.check(LIBRARY, self.library), [], flags)
            self.assertEqual(self.check("", self.library), [], flags)

    def test_it_sees_the_scope_of_its_importer(self):
        self.check('let var outer := 1 import "lib.tih" in end')
        self.assertEqual(self.check("var inner := outer", self.library), [])
        self.assertIn("outer", self.offered("var inner := (ou§", self.library))

    def test_preludes(self):
        self.save("first.tih", "primitive now(): int")
        prelude = self.save("second", "var start := now()")
        self.flags("--std=appel --prelude=first.tih --prelude=second")
        self.assertEqual(self.check("var start := (print_int(1); now())", prelude), [])
        self.assertEqual(self.at("definition", "§start"), {"uri": prelude, "range": span(0, 4, 9)})
