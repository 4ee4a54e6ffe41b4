async Task<int> Handle(int lines)
{
    ICart cart = new Cart();
    for (int i = 1; i <= lines; i++) await cart.Add(i);
    return cart.Total;
}
Console.WriteLine(string.Join(" ", await Task.WhenAll(Handle(2), Handle(3))));
interface ICart { int Total { get; } Task Add(int price); }
class Cart : ICart
{
    public int Total { get; private set; }
    public async Task Add(int price) { var total = Total; await Task.Delay(5); Total = total + price; }
}
