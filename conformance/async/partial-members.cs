using System;
using System.Diagnostics;
using System.Threading.Tasks;

var cart = new Cart(2);
cart.Changed += text => Console.WriteLine("event " + text);
Console.WriteLine(cart.Name);
cart.Name = "  spare ";
cart.Count = -4;
Console.WriteLine($"{cart.Name} {cart.Count} {cart[3]} {cart["ab"]} {Cart.Kind}");
Console.WriteLine(await cart.LoadAsync());
cart.Touch();

partial class Cart
{
    public partial Cart(int size);
    public partial string Name { get; set; } = "first";
    public partial int Count { get; set; }
    public static partial string Kind { get; }
    public partial int this[int index] { get; }
    public partial int this[string key] { get; }
    public partial event Action<string> Changed;
    public partial Task<int> LoadAsync(int extra = 5);
    partial void Note(int number);
    partial void Note(string text);
    partial void Spelled(int number);
    [Conditional("NEVER")]
    partial void Trace(string text);

    public void Touch()
    {
        int turns = 0;
        Note(turns++);
        Note("noted");
        Spelled(7);
        Trace("traced");
        Console.WriteLine(turns);
    }
}

partial class Cart
{
    readonly int size;
    Action<string> handlers;

    public partial Cart(int size) => this.size = size;
    public partial string Name { get => field; set { field = value.Trim(); handlers?.Invoke(field); } }
    public partial int Count { get; set => field = Math.Abs(value); }
    public static partial string Kind => "cart";
    public partial int this[string key] => key.Length;
    public partial int this[int index] => index * size;
    public partial event Action<string> Changed { add => handlers += value; remove => handlers -= value; }
    partial void Note(string text) => Console.WriteLine(text);
    partial void Spelled(Int32 number) => Console.WriteLine(number);
    partial void Trace(string text) => Console.WriteLine(text);

    public async partial Task<int> LoadAsync(int extra)
    {
        int before = Count;
        await Task.Yield();
        return before + extra;
    }
}
