var db = new ProfileTable();
await Task.WhenAll(
    db.EditAsync(1, p => p.Email = "new@example.com", 100),
    db.EditAsync(1, p => p.City = "Oslo", 250));
Console.WriteLine(db.Describe(1));

class Profile
{
    public required string Email { get; set; }
    public required string City { get; set; }
    public Profile Clone() => new() { Email = Email, City = City };
}

class ProfileTable
{
    private readonly Dictionary<int, Profile> _rows = new() { [1] = new() { Email = "old@example.com", City = "Bergen" } };

    public string Describe(int id) => $"{_rows[id].Email} in {_rows[id].City}";

    public async Task EditAsync(int id, Action<Profile> edit, int latency)
    {
        Profile draft = _rows[id].Clone();
        edit(draft);
        await Task.Delay(latency);
        _rows[id] = draft;
    }
}
