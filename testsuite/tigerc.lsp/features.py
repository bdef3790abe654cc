"""Each request, on programs that are whole."""
# mypy: allow-untyped-defs, allow-untyped-calls
import re

from client import REQUEST_FAILED, Session, plain, ranges, span

TYPES = "let type point = {x: int, y: int} type row = array of point type age = int "
SHAPES = """let class Shape { var sides := 0 method area(scale: int): int = 0 }
    class Square extends Shape { var side := 2 method area(scale: int): int = side }
    var s := new Square """

# In each, the first mark is the declaration and the others are all its uses.
NAMES = [
    "let var «a» := 1 var b := «a» in «a» := b; let var a := «a» in a end end",
    "let var n := 1 function f(«n»: int): int = «n» + f(«n») in n end",
    "let var i := 1 in for «i» := i to i do print_int(«i») end",
    "let function «odd»(n: int): int = even(n) function even(n: int): int = «odd»(n) "
    "in «odd»(1) end",
    "let type «t» = {next: «t»} type u = «t» type v = array of «t» var t: «t» := «t» {next = nil} "
    "function f(a: «t»): «t» = t in end",
    "let type «ints» = array of int in «ints» [1] of 0 end",
    "let type p = {«x»: int} type q = {x: int} type r = p var x := r {«x» = 1} var y := q {x = 2} "
    "in x.«x» := y.x end",
    "let class «A» {} class B extends «A» {} var a: «A» := new «A» in end",
    "let class A { var «n» := 0 method n(): int = «n» + self.«n» } "
    "class B extends A { method m(n: int) = self.«n» := n } var b := new B in b.«n» + b.n() end",
    "let function «f»(a: int): int = a var g := «f» in g(«f»(1)) end",
    "let function twice(«f»: int -> int): int = «f»(«f»(1)) in end",
    "let type «n» = int type f = («n», «n») -> «n» in end",
    "let type r = {«go»: () -> ()} var a := r {«go» = flush} in a.«go»() end",
]


def each_cursor(marked):
    return [marked[:found.end()] + "§" + marked[found.end():] for found in re.finditer("«", marked)]


class Diagnostics(Session):
    def test_an_error_has_its_notes(self):
        text = 'let function f(«a»: int) = () in f(«"one"») end'
        [problem] = self.check(text)
        self.assertEqual((problem["range"], problem["severity"]), (ranges(text)[1], 1))
        self.assertRegex(problem["message"], "must be 'int', but is 'string'")
        self.assertEqual(problem["relatedInformation"][0]["location"],
                         {"uri": self.uri, "range": ranges(text)[0]})

    def test_warnings(self):
        text = "let var «a» := 1 in end"
        self.assertEqual(self.check(text), [])
        for flags, severity in ("-Wall", 2), ("-Wall -Werror", 1):
            self.flags(flags)
            self.assertEqual([(p["range"], p["severity"], p["code"], p["tags"])
                              for p in self.check(text)],
                             [(ranges(text)[0], severity, "-Wunused-variable", [1])])

    def test_quick_fixes(self):
        self.flags("-fobjects -Wall")
        for text, meant in [("let var count := 1 in «cuont» end", "count"),
                            ('«pritn»("")', "print"),
                            ('let var s: «strng» := "" in end', "string"),
                            ("let type r = {next: r} var a: r := nil in a.«nxet» end", "next"),
                            (SHAPES + "in s.«aera»(1) end", "area"),
                            (SHAPES + "in s.«sidess» end", "sides"), ("if 1 «thne» ()", "then"),
                            ("let var a := 1 in while a do a «=» 0 end", ":="),
                            ("let var a := 1 in a «=» 0; a end", ":=")]:
            [place] = ranges(text)
            [action] = self.at("codeAction", text, range=place, context={"diagnostics": []})
            self.assertEqual(action["kind"], "quickfix")
            self.assertEqual(action["edit"]["changes"],
                             {self.uri: [{"range": place, "newText": meant}]})
            self.assertEqual(action["diagnostics"], self.client.diagnostics[self.uri])

    def test_no_fix_elsewhere(self):
        for place, only in (span(0, 0, 1), ["quickfix"]), (span(0, 4, 9), ["refactor"]):
            self.assertEqual(self.at("codeAction", '(1; pritn(""))', range=place,
                                     context={"diagnostics": [], "only": only}), [])


class Names(Session):
    def setUp(self):
        super().setUp()
        self.flags("-fobjects -fclosures -fimports")

    def test_hover(self):
        for text, words in [
            ('let var a := "" in §a end', "var a: string"),
            ('let var a := "" in a§ end', "var a: string"),
            (TYPES + "var §a: age := 1 in end", "var a: age"),
            ("let function f(a: int) = print_int(§a) in end", "(parameter) a: int"),
            ("for i := 1 to 2 do print_int(§i)", "for i: int"),
            (TYPES + "function §f(p: point, n: age): row = row [n] of p in end",
             "function f(p: point, n: age): row"),
            ('con§cat("", "")', "function concat(a: string, b: string): string"),
            (TYPES + "in §point {x = 1, y = 2} end", "type point = {x: int, y: int}"),
            (TYPES + "var r := §row [1] of nil in end", "type row = array of point"),
            (TYPES + "var r := row [1] of nil in r[0].§y end", "(field) y: int"),
            (TYPES + "var a: §age := 1 in end", "type age = int"),
            (SHAPES + "in new §Square end", "class Square extends Shape"),
            (SHAPES + "in s.§area(1) end", "method Square.area(scale: int): int"),
            (SHAPES + "in s.§sides end", "var Shape.sides: int"),
            ("let class A { method m(): A = §self } in end", "self: A"),
            ("let var §f := chr in end", "var f: (int) -> string"),
            ("let primitive now(): int in §now() end", "primitive now(): int"),
            ('"a" §< "b"', "int"), ('§if 1 then "a" else "b"', "string"),
            ("/* §print */ 1", None), ("§unknown", None),
        ]:
            self.assertEqual(self.hover(text), words, text)

    def test_hover_in_markdown(self):
        self.restart({"textDocument": {"hover": {"contentFormat": ["markdown"]}}})
        self.assertEqual(self.at("hover", "fl§ush()"), {
            "contents": {"kind": "markdown", "value": "```tiger\nfunction flush()\n```"},
            "range": span(0, 0, 5)})

    def test_definition_and_references(self):
        for marked in NAMES:
            self.assertEqual(self.check(marked), [], marked)
            wanted = [{"uri": self.uri, "range": place} for place in ranges(marked)]
            for text in each_cursor(marked):
                self.assertEqual(self.at("definition", text), wanted[0], text)
                for skipped in 0, 1:
                    found = self.at("references", text, context={"includeDeclaration": not skipped})
                    self.assertEqual(found, wanted[skipped:], text)
                self.assertEqual([h["range"] for h in self.at("documentHighlight", text)],
                                 ranges(text))

    def test_the_library_has_uses_and_no_definition(self):
        text = '(«§print»(""); flush(); «print»(""))'
        self.assertIsNone(self.at("definition", text))
        self.assertEqual([place["range"] for place in self.at("references", text)], ranges(text))

    def renames(self, text, name):
        self.assertEqual(self.at("rename", text, newName=name)["changes"],
                         {self.uri: [{"range": r, "newText": name} for r in ranges(text)]}, text)

    def test_rename(self):
        for marked in NAMES:
            for text in each_cursor(marked):
                self.assertIn(self.at("prepareRename", text)["range"], ranges(text))
                self.renames(text, "a_longer_name2")
        self.renames("let var b := 1 var «§a» := b in «a» end", "b")
        self.renames("let type r = {«§length»: int} in r {«length» = size(\"\")} end", "size")

    def test_overriding_methods_are_one_name(self):
        text = SHAPES.replace("area", "«area»") + "in s.«§area»(1) end"
        self.assertEqual(self.at("definition", text)["range"], ranges(text)[1])
        self.renames(text, "extent")

    def test_rename_is_refused(self):
        simple = "let var §a := 1 in a end"
        for text, name, reason in [
            (simple, "while", "keyword"), (simple, "class", "keyword"), (simple, "", "letter"),
            (simple, "1a", "letter"), (simple, "_main", "letter"), (simple, "a b", "letter"),
            (simple, "é", "letter"), (simple, "b\0", "letter"), (simple, "print", "library"),
            ("let type §t = int in end", "string", "library"), ("§1", "b", "no name"),
            ("let var b := 1 var §a := 2 in b end", "b", "clash"),
            ("let var §a := 1 function f(b: int): int = a in end", "b", "clash"),
            ("let var §a := 1 in b end", "b", "clash"),
            ("let function f(§a: int, b: int) = () in end", "b", "clash"),
            ("let function §f() = () function g() = () in end", "g", "clash"),
            ("let type r = {§x: int, y: int} in end", "y", "clash"),
            ("let var n := 1 class A { var §a := 0 method m(): int = n } in end", "n", "clash"),
            ("let var §n := 1 class A { method m(): int = n } in end", "self", "clash"),
            ("let class A { method m() = () } class B extends A { method §n() = () } in end",
             "m", "clash"),
            ("let var b := 1 var §a := 2 in print_int(b", "b", "clash"),
        ]:
            error = self.ask("rename", text, newName=name).get("error", {})
            self.assertEqual(error.get("code"), REQUEST_FAILED, (text, name))
            self.assertIn(reason, error["message"])

    def test_some_names_are_fixed(self):
        for text in ("§flush()", "let var a: §int := 1 in end", "function §_main() = ()",
                     "primitive §now(): int", "class A { method m(): A = §self }"):
            self.assertEqual(self.ask("prepareRename", text)["error"]["code"], REQUEST_FAILED)
            self.assertEqual(self.ask("rename", text, newName="b")["error"]["code"], REQUEST_FAILED)

    def test_symbols(self):
        def outline(symbols):
            return [(s["name"], s["kind"], *outline(s["children"])) for s in symbols]

        text = """let «type point = {x: int}» «var a := 1»
            «function f(n: int) = let var b := n function g() = () in g() end»
            «class C { var size := 0 method m() = () }» in end"""
        symbols = self.at("documentSymbol", text)
        self.assertEqual(outline(symbols), [("point", 23, ("x", 8)), ("a", 13),
                                            ("f", 12, ("b", 13), ("g", 12)),
                                            ("C", 5, ("size", 8), ("m", 6))])
        self.assertEqual([symbol["range"] for symbol in symbols], ranges(text))
        self.assertEqual(symbols[0]["selectionRange"], span(0, 9, 14))
        self.restart({})
        self.assertEqual([(s["name"], s.get("containerName"), s["location"]["uri"])
                          for s in self.at("documentSymbol", plain(text))[:3]],
                         [("point", None, self.uri), ("x", "point", self.uri),
                          ("a", None, self.uri)])

    def test_signature_help(self):
        concat = "function concat(a: string, b: string): string"
        for text, wanted in [
            ('concat(§"a", "b")', (concat, 0)), ('concat("a,", /* , */ §"b")', (concat, 1)),
            ('concat(concat("a", "b")§, "c")', (concat, 0)), ('concat("a", (§"b"))', (concat, 1)),
            ('concat("a", chr(§1))', ("function chr(i: int): string", 0)),
            ('concat§("a", "b")', None), ('concat("a", "b")§', None), ("unknown(§)", None),
            (SHAPES + "in s.area(§1) end", ("method Square.area(scale: int): int", 0)),
            ('let var f := concat in f("a", §"b") end', ("(string, string) -> string", 1)),
            ("let var f := chr in (f)(§1) end", ("(int) -> string", 0)),
            (TYPES + "in point {x = 1, §y = 2} end", ("point {x: int, y: int}", 1)),
        ]:
            self.assertEqual(self.signature(text), wanted, text)

    def test_labels_of_parameters(self):
        def labels():
            help = self.at("signatureHelp", 'concat(§"a", "b")')
            return [parameter["label"] for parameter in help["signatures"][0]["parameters"]]

        self.assertEqual(labels(), ["a: string", "b: string"])
        self.restart({"textDocument": {"signatureHelp": {
            "signatureInformation": {"parameterInformation": {"labelOffsetSupport": True}}}}})
        self.assertEqual(labels(), [[16, 25], [27, 36]])


class Completion(Session):
    def own(self, text):
        library = self.offered("§")
        return [name for name in self.offered(text) if name not in library]

    def test_the_library_of_the_dialect(self):
        self.flags("--std=appel")
        self.assertEqual(self.offered("§"), ["chr", "concat", "exit", "flush", "getchar", "not",
                                             "ord", "print", "size", "substring"])

    def test_scopes(self):
        text = ("let var a := 1 function f(p: int) = (0) function g() = for i := 1 to 2 do (1) "
                "var b := (2) in let var c := 1 in c end; (3) end")
        for place, names in enumerate(["afgp", "afgi", "afg", "abfg"]):
            self.assertEqual(self.own(text.replace(f"({place})", "(§)")), list(names))

    def test_a_hidden_name_comes_once(self):
        items = self.at("completion", 'let var a := 1 var a := "" in a§ end')["items"]
        self.assertEqual([(i["kind"], i["detail"]) for i in items if i["label"] == "a"],
                         [(6, "var a: string")])

    def test_types(self):
        for rest in "var a: in§ := 1", "function f(a: §) = ()", "type t = array of §":
            self.assertEqual(set(self.offered(TYPES + rest + " in end")) - {"t"},
                             {"age", "int", "point", "row", "string"})
        self.assertEqual(self.own(TYPES + "in § end"), ["point", "row"])

    def test_members(self):
        self.flags("-fobjects")
        self.assertEqual(self.offered(SHAPES + "in s.§area(1) end"), ["area", "side", "sides"])
        self.assertEqual(self.offered(SHAPES + "type n = int in new § end"),
                         ["Object", "Shape", "Square"])
        text = SHAPES.replace("= side }", "= § }") + "in end"
        self.assertEqual(self.own(text), ["scale", "self", "side", "sides"])
        self.flags("--std=epita -fobjects")
        self.assertEqual(self.own(text), ["scale", "self"])

    def test_keywords(self):
        self.assertEqual(self.keywords("(§)"), {"break", "for", "if", "let", "nil", "while"})
        self.assertEqual(self.keywords("let fu§ in end"), {"function", "in", "type", "var"})
        self.assertIn("then", self.keywords("if 1 th§"))
        self.assertEqual(self.keywords("let type t = § in end"), {"array"})
        self.flags("-fobjects")
        self.assertEqual(self.keywords("let § in end"), {"class", "function", "in", "type", "var"})

    def test_nothing_is_offered_where_no_known_name_goes(self):
        for text in '"pr§"', "/* pr§ */ 1", "let var pr§ := 1 in end", "let function f(§":
            self.assertEqual(self.at("completion", text)["items"], [], text)
        self.assertIsNone(self.at("completion", "12§"))

    def test_a_long_list_is_narrowed(self):
        text = "let var other := 1 " + " ".join(f"var v{i} := 1" for i in range(2000))
        self.assertTrue(self.at("completion", text + " in § end")["isIncomplete"])
        self.assertEqual(self.offered(text + " in ot§ end"), ["other"])
