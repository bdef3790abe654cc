"""Text that is being typed."""
# mypy: allow-untyped-defs, allow-untyped-calls
import os
from random import Random

from client import Session, span

START = """let
  type point = {x: int, y: int}
  type line = {from: point, onto: point}
  function add(a: int, b: int): int = a + b
  var l: line := nil
  function work(p: point) =
    """
REST = """
  function later(word: string): int = add(size(word), 1)
  var last := later("")
in
  print_int(last)
end
"""
ADD = "function add(a: int, b: int): int"

BODIES = ["", "(", "((", "add(", "add(1, ", "add(add(1", "p.", "l.from.", "p.x := ", "point {",
          "point {x = 1, ", "point {x", "p[", "if", "if p.x then", "while", "for i :=", "1 +",
          "let", "let var a :=", "let var a := 1 in", "let var a := 1 in (a", 'print("abc',
          '(print("abc);', "/* abc", "(1; /* abc /* def */", "1)", "add(1]", "if 1 then () end",
          "1 < 2 < 3", "$ ?", "(); ()", "if 1 then (); else ()"]
DECLARATIONS = ["v", "var", "var z", "var z :", "var z : int", "var z :=", "var z = 1", "fun",
                "type", "function", "function g", "function g(", "function g(a", "function g(a:",
                "function g(a: int,", "function g(a: int):", "type t", "type t =", "type t = {",
                "type t = {a:", "type t = array", "type t = array of", "var z := 1 typ"]
OF_DIALECTS = ["class", "class C", "class C extends", "class C {}  class D extends C", "import",
               "class C { method m( }", "class C { var }", 'import "abc', 'import "missing.tih"',
               "primitive f(", "type f = (int", "type f = int ->", "type f = (", "var o := new"]
WORDS = """first a a print int self 1 "s" $ /* " , : ; ( ( ) ) [ ] { } . := + - * = < & -> array
    break class do else end extends for function if import in let method new nil of primitive then
    to type var while""".split() + ["\n"]


class Unfinished(Session):
    def rest_is_checked(self, middle):
        text = START + middle + REST
        self.assertEqual(self.hover(text.replace("(word)", "(§word)")), "(parameter) word: string",
                         middle)
        self.assertEqual(self.hover(text.replace("(last)", "(§last)")), "var last: int", middle)
        self.assertEqual(self.signature(text.replace("), 1)", "), §1)")), (ADD, 1), middle)
        self.assertIn("later", [s["name"] for s in self.at("documentSymbol", text)], middle)

    def test_the_rest_is_checked_after_a_body(self):
        for body in BODIES:
            self.rest_is_checked(body)

    def test_the_rest_is_checked_after_a_declaration(self):
        for declaration in DECLARATIONS:
            self.rest_is_checked("()\n  " + declaration)
        self.flags("-fobjects -fclosures -fimports")
        for declaration in DECLARATIONS + OF_DIALECTS:
            self.rest_is_checked("()\n  " + declaration)

    def test_fields(self):
        for rest in "", REST:
            for body, names in [("p.§", "x y"), ("l.§", "from onto"), ("(add(1, l.onto.§", "x y"),
                                ("if l.fr§", "from onto"), ("point {§", "x y"), ("p.x.§", ""),
                                ("point {x = 1, §", "y"), ("(p.§\n flush())", "x y"),
                                ("let var q := point {x = 1, in q.§", "x y"),
                                ("flush()\n p.§", "x y"), ("add(1, 2).§", "")]:
                self.assertEqual(self.offered(START + body + rest), names.split(), body)

    def test_names(self):
        for rest in "", REST:
            for body in "§", "add(1, §", "(flush(); a§", "if 1 then (§", "let var z := §", "1 + §":
                self.assertLessEqual({"add", "l", "p", "work", "print"},
                                     set(self.offered(START + body + rest)), body)
            for body in "() var z : §", "() function g(a: §", "() function g(): po§":
                self.assertEqual(self.offered(START + body + rest),
                                 ["int", "line", "point", "string"], body)

    def test_signatures(self):
        for rest in "", REST:
            for body, wanted in [("add(§", (ADD, 0)), ("add(1, §", (ADD, 1)),
                                 ("add(, §)", (ADD, 1)),
                                 ("(add(add(1, 2), (p.§", (ADD, 1)), ('add(1, "a, §', (ADD, 1)),
                                 ("point {x = 1, §", ("point {x: int, y: int}", 1)),
                                 ("(add(1; §", None)]:
                self.assertEqual(self.signature(START + body + rest), wanted, body)

    def test_members(self):
        self.flags("-fobjects")
        text = "let class A { var n := 0 method m(k: int) = ("
        self.assertEqual(self.offered(text + "self.§"), ["m", "n"])
        self.assertEqual(self.signature(text + "self.m(§"), ("method A.m(k: int)", 0))

    def test_classes_where_their_words_are_only_reserved(self):
        self.flags("--std=epita")
        text = "let class A { var n := 0 } var §a := 1 in end"
        self.assertEqual(self.hover(text), "var a: int")
        self.assertIn("-fobjects", self.check(text)[0]["message"])

    def test_any_tokens_make_a_tree(self):
        random = Random(1)
        for flags in "", "-fobjects", "-fclosures", "--std=epita", "-fobjects -fclosures -fimports":
            self.flags(flags)
            for _ in range(int(os.environ.get("ROUNDS", 100))):
                words = random.sample(WORDS, random.randint(8, len(WORDS)))
                soup = " ".join(random.choices(words, k=random.randint(1, 60)))
                text = random.choice(["let ", ""]) + "var §first: int := 1 " + soup
                self.assertEqual(self.hover(text), "var first: int", (flags, text))
                self.assertIsNotNone(self.at("completion", soup + " §"), (flags, soup))
                self.client.heard.clear()

    def test_what_is_made_up_is_not_reported(self):
        [problem] = self.check("print_int(1 +")
        self.assertEqual(problem["range"], span(0, 12, 13))
