using BenchmarkDotNet.Attributes;

public enum Kind { Number, Plus, Star, Open, Close, End }

public ref struct Token
{
    public Kind Kind;
    public ReadOnlySpan<char> Text;
}

public ref struct Lexer
{
    private ReadOnlySpan<char> _input;
    public Token Current;

    public Lexer(ReadOnlySpan<char> input) : this() { _input = input; Advance(); }

    public Token Advance()
    {
        Token previous = Current;
        _input = _input.TrimStart();
        int length = _input.IsEmpty ? 0 : 1;
        Kind kind = _input switch { [] => Kind.End, ['+', ..] => Kind.Plus, ['*', ..] => Kind.Star, ['(', ..] => Kind.Open, [')', ..] => Kind.Close, _ => Kind.Number };
        while (kind == Kind.Number && length < _input.Length && char.IsDigit(_input[length])) length++;
        Current = new Token { Kind = kind, Text = _input[..length] };
        _input = _input[length..];
        return previous;
    }
}

[MemoryDiagnoser]
public class Calculator
{
    private readonly string _expression = "2 * (30 + 4) + 100";

    [Benchmark]
    public int Evaluate()
    {
        var lexer = new Lexer(_expression);
        return Sum(ref lexer);
    }

    [Benchmark]
    public int CollectTokens()
    {
        var tokens = new List<string>();
        for (var lexer = new Lexer(_expression); lexer.Current.Kind != Kind.End;) tokens.Add(lexer.Advance().Text.ToString());
        return tokens.Count;
    }

    private static int Sum(ref Lexer lexer)
    {
        int value = Product(ref lexer);
        while (lexer.Current.Kind == Kind.Plus) { lexer.Advance(); value += Product(ref lexer); }
        return value;
    }

    private static int Product(ref Lexer lexer)
    {
        Token token = lexer.Advance();
        int value = token.Kind == Kind.Open ? Sum(ref lexer) : int.Parse(token.Text);
        if (token.Kind == Kind.Open) lexer.Advance();
        if (lexer.Current is not { Kind: Kind.Star }) return value;
        lexer.Advance();
        return value * Product(ref lexer);
    }
}
