//! Mistakes are `invalid` and gaps are `unsupported`, each at its place, which «» marks.

use cutaway_csharp::{Settings, compile};
use cutaway_il::{Assembly, Framework, Implementation, Refusal};
use cutaway_report::Status;

fn first_refusal(source: &str) -> Option<Refusal> {
    let program = match compile(source, Settings::release(Framework::Net10)) {
        Ok(program) => program,
        Err(refusal) => return Some(refusal),
    };
    let methods = program.snippet_types().into_iter().flat_map(|id| program.type_def(id).methods.clone());
    methods
        .filter(|&id| program.method_def(id).implementation == Implementation::Il)
        .find_map(|id| program.body(id).err())
}

fn check(status: Status, cases: &[(&str, &str)]) {
    for (marked, words) in cases {
        let source = marked.replace(['«', '»'], "");
        let refusal = first_refusal(&source).unwrap_or_else(|| panic!("accepted: {marked}"));
        let span = refusal.span.unwrap().range();
        let found = format!("{}«{}»{}", &source[..span.start], &source[span.clone()], &source[span.end..]);
        assert_eq!((refusal.status, &*found), (status, *marked), "{}", refusal.message);
        assert!(refusal.message.contains(words), "{marked}: {}", refusal.message);
    }
}

#[test]
fn syntax_errors_name_the_cause() {
    check(
        Status::Invalid,
        &[
            ("int x = «1»\nint y = 2;", "`;` is expected"),
            ("Console.WriteLine(1«)»\nConsole.WriteLine(2);", "`;` is expected"),
            ("class C «{» void M() { }", "never closed"),
            ("Console.WriteLine(«“»hi”);", "curly quote"),
            ("«1» int x = 1;\n2 int y = 2;\n3 x = y;", "line number"),
            ("class «class» {}", "keyword"),
            ("record R(int A, «B»);", "both a type and a name"),
            ("«#if A»\nint x;", "no `#endif`"),
            ("class C {}\n«int x = 1;»", "before types"),
        ],
    );
}

#[test]
fn mistakes_in_code_are_invalid() {
    check(
        Status::Invalid,
        &[
            ("int x = «y»;", "`y` does not exist"),
            ("var b = new «StringBuilder»();", "using System.Text;"),
            ("int x = «\"1\"»;", "`string` cannot be converted to `int`"),
            ("int x = «1.5»;", "without a cast"),
            ("\"a\".«Lenght».ToString();", "no member named `Lenght`"),
            ("Math.«Abs»(1, 2);", "2 arguments"),
            ("int.TryParse(\"1\", out var n); void F(ref int a) {} F(«n»);", "needs `ref`"),
            ("int x; Console.Write(«x»);", "before it is assigned"),
            ("int x = 1; { int «x» = 2; }", "already declared"),
            ("new[] { 1 }.Select(n => n.«Nope»);", "no member named `Nope`"),
            ("byte b = «(byte)300»;", "does not fit"),
            ("switch (1 + args.Length) { case 1: «Console.Write(1);» case 2: break; }", "cannot run on"),
            ("«break;»", "needs a loop"),
            ("class C { int «M»(bool b) { if (b) return 1; } }", "Not every path"),
            ("class C { void M() { «await Task.Yield()»; } }", "`async`"),
            ("class C { int _n; static int M() => «_n»; }", "needs an instance"),
            ("class C { readonly int _n; void M() => «_n» = 1; }", "read-only"),
            ("class A { int _n; } class C { int M(A a) => a.«_n»; }", "not accessible"),
            (
                "class C { async Task M() { Span<int> «s» = default; await Task.Yield(); s.Clear(); } }",
                "lives on the stack",
            ),
        ],
    );
}

#[test]
fn mistakes_in_declarations_are_invalid() {
    check(
        Status::Invalid,
        &[
            ("class C { «Nope» _n; }", "does not exist"),
            ("class «C» : IDisposable {}", "does not implement"),
            ("class C { public override int «M»() => 1; }", "no virtual method"),
            ("sealed class A {} class C : «A» {}", "sealed"),
            ("class A : C {} class C : «A» {}", "depends on it"),
            ("struct «S» { S _s; }", "holds itself"),
            ("class C { const int «A» = B, B = A; }", "depends on itself"),
            ("class A {} public class C { public A «M»() => null; }", "is public, but"),
            ("using BenchmarkDotNet.Attributes; class C { [«Benchmrk»] void M() {} }", "does not exist"),
            (
                "using System.Runtime.CompilerServices; class C { [MethodImpl(MethodImplOptions.«NoInline»)] void M() {} }",
                "no member",
            ),
        ],
    );
}

#[test]
fn what_is_real_but_lacking_is_unsupported_and_named() {
    check(
        Status::Unsupported,
        &[
            (
                "using Riok.Mapperly.Abstractions; [Mapper] partial class C { public partial string «Map»(int x); }",
                "source generator",
            ),
            ("new «Microsoft.VisualStudio».Threading.AsyncAutoResetEvent();", "`Microsoft.VisualStudio`"),
            ("using Paint; class C { int Shade; static object M() => «Shade».Dark; }", "`Shade`"),
            ("«MutexAcl».OpenExisting(\"a\");", "`MutexAcl`"),
            ("\"a\".«Normalize»();", "`string.Normalize`"),
            ("new[] { 1 }.«AsQueryable»();", "`AsQueryable`"),
            (
                "Array.«BinarySearch»((Array)new[] { 1 }, 0, 1, (object)1);",
                "`Array.BinarySearch(Array, int, int, object)`",
            ),
            ("«dynamic» d = 1;", "`dynamic`"),
            ("unsafe { «int*» p = null; }", "pointer"),
            ("using Newtonsoft.Json; «JsonConvert».SerializeObject(1);", "`JsonConvert`"),
        ],
    );
}

#[test]
fn a_gap_in_one_method_leaves_the_others_alone() {
    let source = "class C { void A() => \"a\".Normalize(); int B() => 1; }";
    let program = compile(source, Settings::release(Framework::Net10)).unwrap();
    let methods = program.type_def(program.snippet_types()[0]).methods.clone();
    assert_eq!(methods.iter().map(|&id| program.body(id).is_ok()).collect::<Vec<_>>(), [false, true, true]);
}
