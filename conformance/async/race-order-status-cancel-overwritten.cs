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

    public bool Cancel()
    {
        if (Status != Status.Paid) return false;
        Status = Status.Cancelled;
        return true;
    }

    public async Task ShipAsync()
    {
        switch (Status)
        {
            case Status.Paid:
                await Task.Delay(200); // book the courier
                Status = Status.Shipped;
                break;
            case Status.Cancelled:
                throw new InvalidOperationException("cancelled");
        }
    }
}
