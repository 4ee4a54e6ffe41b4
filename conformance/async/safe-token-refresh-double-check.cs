var client = new ApiClient();
Console.WriteLine(string.Join(", ", await Task.WhenAll(client.GetAsync("a"), client.GetAsync("b"), client.GetAsync("c"))));

class ApiClient
{
    private readonly SemaphoreSlim _refreshing = new(1, 1);
    private Token _token = new(0, Expired: true);

    private sealed record Token(int Serial, bool Expired);

    public async Task<string> GetAsync(string path)
    {
        Token token = _token;
        if (token.Expired) token = await RefreshAsync(token);
        return $"{path}#{token.Serial}";
    }

    private async Task<Token> RefreshAsync(Token stale)
    {
        await _refreshing.WaitAsync();
        try
        {
            if (!ReferenceEquals(stale, _token)) return _token;
            await Task.Delay(100);
            return _token = new Token(stale.Serial + 1, false);
        }
        finally
        {
            _refreshing.Release();
        }
    }
}
