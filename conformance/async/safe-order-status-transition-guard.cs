var order = new Order();
Task shipping = order.ShipAsync();
await Task.Delay(50);
Console.WriteLine($"cancelled: {order.Cancel()}");
await shipping;
Console.WriteLine(order.Status);

enum Status { Paid, Shipped, Cancelled }

class Order
{
    public Status Status { get; private set; }

    private bool TryMove(Status from, Status to)
    {
        if (Status != from) return false;
        Status = to;
        return true;
    }

    public bool Cancel() => TryMove(Status.Paid, Status.Cancelled);

    public async Task ShipAsync()
    {
        Status seen = Status;
        await Task.Delay(200); // book the courier
        if (!TryMove(seen, Status.Shipped)) Console.WriteLine("courier recalled");
    }
}
