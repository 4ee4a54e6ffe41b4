using System.Text;

var session = new Session();
var controller = new CartController(session);
await Task.WhenAll(controller.AddAsync("tea", 100), controller.AddAsync("scones", 250));
Console.WriteLine(session.GetString("cart"));

class Session
{
    private readonly Dictionary<string, byte[]> _values = new(StringComparer.OrdinalIgnoreCase);
    public bool TryGetValue(string key, out byte[]? value) => _values.TryGetValue(key, out value);
    public void Set(string key, byte[] value) => _values[key] = value;
}

static class SessionExtensions
{
    public static string? GetString(this Session session, string key) => session.TryGetValue(key, out var bytes) ? Encoding.UTF8.GetString(bytes!) : null;
    public static void SetString(this Session session, string key, string value) => session.Set(key, Encoding.UTF8.GetBytes(value));
    public static List<string> GetList(this Session session, string key) => session.GetString(key)?.Split(',').ToList() ?? [];
    public static void SetList(this Session session, string key, IEnumerable<string> items) => session.SetString(key, string.Join(',', items));
}

class CartController(Session session)
{
    public async Task AddAsync(string sku, int latency)
    {
        var cart = session.GetList("cart");
        await Task.Delay(latency); // check the stock
        cart.Add(sku);
        session.SetList("cart", cart);
    }
}
