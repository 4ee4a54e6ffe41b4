var cinema = new Cinema();
Console.WriteLine(string.Join(", ", await Task.WhenAll(cinema.BookAsync("ann", 100), cinema.BookAsync("bob", 250))));
Console.WriteLine(string.Join(" ", cinema.Seats));

enum Seat { Free, Held, Sold }

class Cinema
{
    public Seat[] Seats { get; } = new Seat[3];

    public async Task<string> BookAsync(string guest, int latency)
    {
        int seat = Array.IndexOf(Seats, Seat.Free);
        if (seat < 0) return "sold out";
        Seats[seat] = Seat.Held;
        await Task.Delay(latency); // take the payment
        Seats[seat] = Seat.Sold;
        return $"{guest} has {seat}";
    }
}
