// Records which errors Roslyn reports, for files that hold one snippet on each line.
//
//   run.sh DOTNET RecordErrors.cs FILE.txt...
//
// Blank lines and `//` lines are skipped. The .json beside each file maps each snippet to the codes of its errors,
// which are none if it compiles. Unsafe code is allowed.

using System;
using System.IO;
using System.Linq;
using System.Text.Encodings.Web;
using System.Text.Json;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

var references = Directory.GetFiles(args[0], "*.dll").Select(path => MetadataReference.CreateFromFile(path)).ToArray();
var usings = CSharpSyntaxTree.ParseText("""
    global using System;
    global using System.Collections.Generic;
    global using System.Linq;
    global using System.Threading;
    global using System.Threading.Tasks;
    """);
var compact = new JsonSerializerOptions { Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping };

foreach (string path in args.Skip(1))
{
    var snippets = File.ReadLines(path).Where(line => line != "" && !line.StartsWith("//"));
    var entries = snippets.Select(snippet =>
        $"{JsonSerializer.Serialize(snippet, compact)}:{JsonSerializer.Serialize(Errors(snippet))}");
    File.WriteAllText(Path.ChangeExtension(path, ".json"), "{\n" + string.Join(",\n", entries) + "\n}\n");
}

string[] Errors(string snippet)
{
    var tree = CSharpSyntaxTree.ParseText(snippet);
    bool runnable = tree.GetRoot().ChildNodes().Any(node => node is GlobalStatementSyntax);
    var options = new CSharpCompilationOptions(
        runnable ? OutputKind.ConsoleApplication : OutputKind.DynamicallyLinkedLibrary,
        optimizationLevel: OptimizationLevel.Release, allowUnsafe: true);
    // What lives across an await is found only while emitting.
    var emitted = CSharpCompilation.Create("Snippet", [tree, usings], references, options).Emit(Stream.Null);
    return [.. emitted.Diagnostics.Where(d => d.Severity == DiagnosticSeverity.Error).Select(d => d.Id).Distinct()];
}
