var db = new ProfileTable();
await Task.WhenAll(
    db.EditAsync(1, p => p with { Email = "new@example.com" }, 100),
    db.EditAsync(1, p => p with { City = "Oslo" }, 250));
Console.WriteLine(db.Describe(1));

record Profile(string Email, string City, int Version);

class ConcurrencyException : Exception;

class ProfileTable
{
    private readonly Dictionary<int, Profile> _rows = new() { [1] = new("old@example.com", "Bergen", 1) };

    public string Describe(int id) => _rows[id].ToString();

    public async Task EditAsync(int id, Func<Profile, Profile> edit, int latency)
    {
        for (int attempt = 1; ; attempt++)
        {
            try
            {
                await SaveAsync(id, edit(_rows[id]), latency);
                return;
            }
            catch (ConcurrencyException) when (attempt < 3)
            {
                Console.WriteLine("conflict, retrying");
            }
        }
    }

    private async Task SaveAsync(int id, Profile draft, int latency)
    {
        await Task.Delay(latency);
        if (_rows[id].Version != draft.Version) throw new ConcurrencyException();
        _rows[id] = draft with { Version = draft.Version + 1 };
    }
}
